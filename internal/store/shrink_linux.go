package store

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimHeap releases the free pages of C's heap. Unasked, glibc releases only those at its end.
func trimHeap() { C.trim() }
