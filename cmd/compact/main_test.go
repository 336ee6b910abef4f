package main

import "testing"

func TestSegmentsAreJoinedAndTheRestIsKept(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"

	got := compact(cursor(before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02bc" + "\x00\x41\x01\x0b\x01a" + after))
	if want := before + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00a\x00\x00\x00bc" + after; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
