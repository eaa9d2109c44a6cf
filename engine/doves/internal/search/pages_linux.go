package search

import (
	"syscall"
	"unsafe"
)

// preferHugePages spares a large table most of its misses in the address cache.
func preferHugePages(t buckets) {
	const hugePage = 2 << 20
	if size := len(t) * int(unsafe.Sizeof(t[0])); size >= 2*hugePage {
		// It is only advice, which a kernel may refuse.
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&t[0])), size), syscall.MADV_HUGEPAGE)
	}
}
