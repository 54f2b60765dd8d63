//go:build !linux

package web

// capMemory does nothing here, which leaves memory to the watchdog.
func capMemory() {}
