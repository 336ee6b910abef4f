// Serve serves the built site, to one user or to a classroom. Any static file server would do; this
// one adds the headers that make browsers grant a finer clock.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

const (
	usualAddress = "127.0.0.1:8080"
	usualFolder  = "site/dist"
)

func main() {
	addr := flag.String("addr", usualAddress, "the `address` to listen on; :8080 lets in other computers")
	dir := flag.String("dir", "", "the built site's `folder` (default "+usualFolder+", beside this program or else here)")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 {
		log.Fatalf("%s is not a flag: give a folder with -dir, or an address with -addr", flag.Arg(0))
	}

	folder := cmp.Or(*dir, findSite())
	if !holdsSite(folder) {
		log.Fatalf("%s holds no site: run make build first, or name the folder with -dir", folder)
	}
	listener, err := net.Listen("tcp", cmp.Or(*addr, usualAddress)) // an empty address would mean every interface
	if err != nil {
		log.Fatalf("%v: choose another address, as in -addr 127.0.0.1:8081, or make run ADDR=127.0.0.1:8081", err)
	}

	interfaces, _ := net.InterfaceAddrs() // without them, this computer's own address still serves
	for _, address := range reachableAt(listener.Addr().(*net.TCPAddr), interfaces) {
		fmt.Printf("ranklab is at http://%s/\n", address)
	}
	log.Fatal(newServer(folder).Serve(listener))
}

func findSite() string {
	program, _ := os.Executable() // if it is unknown, so is the site beside it
	program, _ = filepath.EvalSymlinks(program)
	if beside := filepath.Join(filepath.Dir(program), usualFolder); holdsSite(beside) {
		return beside
	}
	return usualFolder
}

func holdsSite(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "index.html"))
	return err == nil
}

// reachableAt lists the addresses to give out. A listener on every interface has several.
func reachableAt(listening *net.TCPAddr, interfaces []net.Addr) []string {
	if !listening.IP.IsUnspecified() {
		return []string{listening.String()}
	}

	port := strconv.Itoa(listening.Port)
	addresses := []string{net.JoinHostPort("127.0.0.1", port)}
	for _, address := range interfaces {
		if network, is := address.(*net.IPNet); is && network.IP.IsGlobalUnicast() {
			addresses = append(addresses, net.JoinHostPort(network.IP.String(), port))
		}
	}
	return addresses
}

func newServer(folder string) *http.Server {
	return &http.Server{
		Handler:        gzhttp.GzipHandler(site(folder)),
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   10 * time.Minute, // enough for the core, over a lecture hall's Wi-Fi
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
}

// types overrules the system's table, which may be wrong about the kinds that browsers insist on.
var types = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// site serves the ordinary files of a folder: no listing, no hidden file, and no link that leads out.
type site string

func (folder site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cross-Origin-Embedder-Policy", "require-corp")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-cache")

	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "this server only hands out files", http.StatusMethodNotAllowed)
		return
	}

	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file, info := folder.open(name)
	if file == nil {
		http.NotFound(w, r)
		return
	}
	defer func() { _ = file.Close() }()

	// An asset is named by a hash of its contents, so it never changes.
	if strings.HasPrefix(name, "/assets/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if kind, known := types[path.Ext(name)]; known {
		header.Set("Content-Type", kind)
	}
	header.Set("ETag", fmt.Sprintf(`W/"%x-%x"`, info.ModTime().UnixNano(), info.Size())) // weak, since it may be compressed
	http.ServeContent(w, r, name, info.ModTime(), file)
}

// open returns nil for anything that is not to be served. It opens the folder afresh each time,
// since a build replaces it.
func (folder site) open(name string) (*os.File, os.FileInfo) {
	if strings.Contains(name, "/.") || strings.Contains(name, `\`) {
		return nil, nil
	}
	file, err := os.OpenInRoot(string(folder), strings.TrimPrefix(name, "/"))
	if err != nil {
		return nil, nil
	}

	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		_ = file.Close()
		return nil, nil
	}
	return file, info
}
