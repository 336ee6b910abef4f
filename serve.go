// Serve serves the built site. Any static file server would do; this one adds the headers that
// make browsers grant a finer clock.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the address to listen on")
	dir := flag.String("dir", "site/dist", "the built site")
	flag.Parse()
	log.SetFlags(0)

	if _, err := os.Stat(filepath.Join(*dir, "index.html")); err != nil {
		log.Fatalf("%s holds no site: run make build first", *dir)
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatalf("%v: choose another address, as in make run ADDR=127.0.0.1:8081", err)
	}
	fmt.Printf("ranklab is at http://%s/\n", listener.Addr())

	server := http.Server{Handler: site(*dir), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

func site(dir string) http.Handler {
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
