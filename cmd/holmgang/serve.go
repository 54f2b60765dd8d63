package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"

	"github.com/pkg/browser"

	"example.com/holmgang/cmd/holmgang/internal/web"
)

const usualAddress = "127.0.0.1:1066"

var serveCommand = command{
	name: "serve", arguments: "[flags]",
	summary: "all of this in a browser",
	about: `Opens the workbench, and serves it until Ctrl-C. Only this machine can reach it,
unless --addr says otherwise. It has no passwords.`,
	examples: []string{"holmgang serve", "holmgang serve --addr 127.0.0.1:8080 --no-browser"},
	endless:  true,
	setup: func(c *call) func(context.Context) error {
		address := c.flags.String("addr", usualAddress, "where to listen, as `HOST:PORT`; port 0 is any that is free")
		stayPut := c.flags.Bool("no-browser", false, "do not open a browser")
		c.workersFlag()
		c.quietFlag()
		return func(ctx context.Context) error {
			if err := c.noMore(0); err != nil {
				return err
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			listener, err := c.listen(ctx, *address)
			if err != nil {
				return err
			}
			name, _, _ := net.SplitHostPort(*address) // it has been listened on
			url := c.announce(listener.Addr().(*net.TCPAddr))
			if !*stayPut && terminalWidth(c.stdout) > 0 {
				browser.Stdout, browser.Stderr = io.Discard, io.Discard
				go func() { _ = browser.OpenURL(url) }() // the address is printed in any case
			}
			return web.Serve(ctx, listener, web.Options{Program: program, Name: name, Workers: int(c.workers)})
		}
	},
}

func (c *call) listen(ctx context.Context, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("--addr: write HOST:PORT, such as %s", usualAddress)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil && !c.flags.Changed("addr") {
		c.warn(usualAddress + " is in use, so this is on another port")
		return c.listen(ctx, "127.0.0.1:0")
	} else if err != nil {
		return nil, fmt.Errorf("--addr: %w", err)
	}
	return listener, nil
}

// announce prints the workbench's address, and returns it.
func (c *call) announce(at *net.TCPAddr) string {
	if !at.IP.IsLoopback() {
		c.warn(fmt.Sprintf("%s can be reached from other machines, and anyone who reaches it can run games and scripts on this one", at))
	}
	if at.IP.IsUnspecified() {
		at = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: at.Port}
	}
	url := "http://" + at.String() + "/"
	say(c.stdout, "The workbench is at "+url)
	c.note("Ctrl-C stops it.")
	return url
}
