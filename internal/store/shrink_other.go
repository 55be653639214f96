//go:build !linux || !cgo

package store

func trimHeap() {}
