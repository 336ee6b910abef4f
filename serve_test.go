package main

import (
	"compress/gzip"
	"errors"
	"io"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var core = strings.Repeat("\x00asm", 10_000)

// newSite returns a site's folder, which has a secret beside it and links to that.
func newSite(t *testing.T) string {
	parent := t.TempDir()
	folder := filepath.Join(parent, "dist")
	err := os.MkdirAll(filepath.Join(folder, "assets"), 0o700)

	for name, text := range map[string]string{
		"dist/index.html": "page", "dist/sw.js": "worker", "dist/icon.svg": "icon",
		"dist/assets/core-1a.wasm": core, "dist/assets/index-1a.css": "style",
		"dist/.env": "secret", "secret.txt": "secret",
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(parent, name), []byte(text), 0o600))
	}
	err = errors.Join(err, os.Symlink("../secret.txt", filepath.Join(folder, "link.txt")), os.Symlink(parent, filepath.Join(folder, "up")))
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func ask(folder, method, target string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	newServer(folder).Handler.ServeHTTP(response, request)
	return response
}

func TestTypesAndCaching(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	folder := newSite(t)

	// Some Windows machines say this.
	if err := mime.AddExtensionType(".js", "text/plain"); err != nil {
		t.Fatal(err)
	}

	for target, want := range map[string][3]string{
		"/":                    {"page", "text/html; charset=utf-8", "no-cache"},
		"/index.html?v=2":      {"page", "text/html; charset=utf-8", "no-cache"},
		"/sw.js":               {"worker", "text/javascript; charset=utf-8", "no-cache"},
		"/icon.svg":            {"icon", "image/svg+xml", "no-cache"},
		"/assets/index-1a.css": {"style", "text/css; charset=utf-8", forever},
		"/assets/core-1a.wasm": {core, "application/wasm", forever},
		"/assets/gone-1a.js":   {"404 page not found\n", "text/plain; charset=utf-8", "no-cache"},
	} {
		r := ask(folder, "GET", target)
		if got := [3]string{r.Body.String(), r.Header().Get("Content-Type"), r.Header().Get("Cache-Control")}; got != want {
			t.Errorf("%s: got %.40q", target, got)
		}
	}
}

func TestAPageIsSentAgainOnlyOnceItChanges(t *testing.T) {
	folder := newSite(t)
	tag := ask(folder, "GET", "/").Header().Get("ETag")
	if r := ask(folder, "GET", "/", "If-None-Match", tag); r.Code != http.StatusNotModified {
		t.Errorf("unchanged: got status %d", r.Code)
	}

	// An archive's files keep their dates, so a change can make one older.
	if err := os.Chtimes(filepath.Join(folder, "index.html"), time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	if r := ask(folder, "GET", "/", "If-None-Match", tag); r.Code != http.StatusOK {
		t.Errorf("changed: got status %d", r.Code)
	}
}

func TestCompression(t *testing.T) {
	r := ask(newSite(t), "GET", "/assets/core-1a.wasm", "Accept-Encoding", "gzip, deflate")
	if h := r.Header(); h.Get("Content-Encoding") != "gzip" || h.Get("Vary") != "Accept-Encoding" || r.Body.Len() > len(core)/10 {
		t.Fatalf("got %d bytes with %v", r.Body.Len(), h)
	}

	reader, err := gzip.NewReader(r.Body)
	if err != nil {
		t.Fatal(err)
	}
	if text, err := io.ReadAll(reader); err != nil || string(text) != core {
		t.Errorf("it unpacks to something else: %v", err)
	}
}

func TestNothingElseIsServed(t *testing.T) {
	folder := newSite(t)
	for _, target := range []string{
		"/../secret.txt", "/%2e%2e/secret.txt", "/assets/..%2f..%2fsecret.txt", `/..%5csecret.txt`, "/" + filepath.Join(folder, "../secret.txt"),
		"/link.txt", "/up/secret.txt", "/.env", "/assets", "/assets/", "/index.html%00",
	} {
		if r := ask(folder, "GET", target); r.Code != http.StatusNotFound {
			t.Errorf("%s: got status %d with %q", target, r.Code, r.Body)
		}
	}
	if r := ask(folder, "PUT", "/index.html"); r.Code != http.StatusMethodNotAllowed {
		t.Errorf("PUT: got status %d", r.Code)
	}
}

// pipes is a listener whose connections are made in memory, so that the test's clock can be fake.
type pipes struct {
	waiting chan net.Conn
	closing sync.Once
}

func (p *pipes) Accept() (net.Conn, error) {
	if conn, open := <-p.waiting; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p *pipes) Close() error {
	p.closing.Do(func() { close(p.waiting) })
	return nil
}

func (*pipes) Addr() net.Addr { return &net.TCPAddr{} }

func TestAStalledClientIsDropped(t *testing.T) {
	folder := newSite(t)
	for name, sent := range map[string]string{
		"in its request":    "GET / HT",
		"before its answer": "GET /assets/core-1a.wasm HTTP/1.1\r\nHost: a\r\n\r\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			server, listener := newServer(folder), &pipes{waiting: make(chan net.Conn)}
			dropped := false
			server.ConnState = func(_ net.Conn, state http.ConnState) { dropped = state == http.StateClosed }
			go func() { _ = server.Serve(listener) }()
			defer func() { _ = server.Close() }()

			client, accepted := net.Pipe()
			defer func() { _ = client.Close() }()
			listener.waiting <- accepted
			_, _ = io.WriteString(client, sent)

			time.Sleep(time.Hour)
			if synctest.Wait(); !dropped {
				t.Errorf("a client that stalls %s is still connected", name)
			}
		})
	}
}

func TestAddressesToGiveOut(t *testing.T) {
	var interfaces []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.168.1.7", "fe80::1"} {
		interfaces = append(interfaces, &net.IPNet{IP: net.ParseIP(ip)})
	}

	for ip, want := range map[string][]string{"127.0.0.1": {"127.0.0.1:80"}, "::": {"127.0.0.1:80", "192.168.1.7:80"}} {
		if got := reachableAt(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}, interfaces); !slices.Equal(got, want) {
			t.Errorf("on %s: got %v", ip, got)
		}
	}
}
