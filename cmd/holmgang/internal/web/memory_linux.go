package web

import "syscall"

// capMemory has the system refuse this process more than 4 GB, which the watchdog alone cannot.
func capMemory() {
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: 4 << 30, Max: 4 << 30}) // it fails only if the limit is lower already
}
