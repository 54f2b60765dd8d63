// Package web serves the workbench. It holds no game logic: each question goes
// to a child process, which puts it to the same experiments as the command line.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"

	"example.com/holmgang/experiments"
	"example.com/holmgang/experiments/catalog"
)

//go:embed assets
var assets embed.FS

// Limits.
const (
	mostBytes  = 3 << 20 // of a request
	mostTrials = 100_000_000
	mostAtOnce = 4
	longestRun = 10 * time.Minute
)

// Options say how to serve.
type Options struct {
	Program string // which calls [Answer] when it is given [ChildFlag]
	Name    string // a name of this machine by which it may be asked for
	Workers int
}

type server struct {
	Options
	slots chan struct{}
}

// Serve serves until ctx ends, and then stops every run.
func Serve(ctx context.Context, listener net.Listener, opts Options) error {
	s := &http.Server{
		Handler: newHandler(opts), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if s.Shutdown(grace) != nil { // a browser keeps spare connections open
		return s.Close()
	}
	return nil
}

func newHandler(opts Options) http.Handler {
	s, mux := &server{opts, make(chan struct{}, mostAtOnce)}, http.NewServeMux()
	files, _ := fs.Sub(assets, "assets") // the name is well formed
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /api/list", list)
	mux.HandleFunc("POST /api/ask", s.ask)
	return s.guarded(mux)
}

// guarded refuses what another site has a browser send: it would name itself as the Origin, or as the Host.
func (s *server) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !s.isOurs(r):
			refuse(w, http.StatusForbidden, "the Host header does not name this machine")
		case origin != "" && origin != "http://"+r.Host:
			refuse(w, http.StatusForbidden, "the Origin header names another site")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs reports whether a request's Host is the address that it came in on, the loopback, or one of this machine's names.
func (s *server) isOurs(r *http.Request) bool {
	host := r.Host
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if ip, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
		return ip.IsLoopback() || (local != nil && ip.Unmap() == local.AddrPort().Addr().Unmap())
	}
	machine, _ := os.Hostname() // without one, only the other names serve
	return host != "" && (strings.EqualFold(host, "localhost") || strings.EqualFold(host, s.Name) || (local != nil && !local.IP.IsLoopback() && strings.EqualFold(host, machine)))
}

func refuse(w http.ResponseWriter, status int, why string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	send(w, frame{Faults: []fault{{Text: why}}})
}

func list(w http.ResponseWriter, _ *http.Request) {
	listing, err := experiments.List(catalog.Library())
	if err != nil {
		refuse(w, http.StatusInternalServerError, err.Error())
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(listing) // a client that has gone needs no answer
}

func (s *server) ask(w http.ResponseWriter, r *http.Request) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		refuse(w, http.StatusUnsupportedMediaType, "a question is sent as application/json")
		return
	}
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(30 * time.Second)) // only a recorder in a test lacks deadlines
	decoder, q := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostBytes)), question{}
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&q)
	if err == nil { // a client's leaving is seen only once its body is read
		_, err = io.Copy(io.Discard, http.MaxBytesReader(w, r.Body, mostBytes))
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is larger than the limit of %d MB: open fewer or smaller files", mostBytes>>20))
		return
	} else if err != nil {
		refuse(w, http.StatusBadRequest, "the question cannot be read: "+err.Error())
		return
	}
	_ = errors.Join(control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Now().Add(longestRun+time.Minute)))
	// A run that has just been cancelled takes a moment to give up its slot.
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-time.After(time.Second):
		refuse(w, http.StatusTooManyRequests, fmt.Sprintf("%d runs are under way, which is the limit: wait for one, or close another tab", mostAtOnce))
		return
	case <-r.Context().Done():
		return
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	s.relay(r.Context(), task{q, s.Workers}, flusher{w, control})
}

// A flusher sends each write at once.
type flusher struct {
	io.Writer
	control *http.ResponseController
}

func (f flusher) Write(p []byte) (int, error) {
	n, err := f.Writer.Write(p)
	return n, errors.Join(err, f.control.Flush())
}
