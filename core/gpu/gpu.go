// Package gpu is what an algorithm knows of a graphics processor. The page provides one through
// WebGPU; each shader lies beside its algorithm.
package gpu

// Device is a graphics processor. It has no float64.
type Device interface {
	// Adapter names it, and says so if it is only software.
	Adapter() string

	// Load compiles a WGSL compute shader whose entry point is main. It gives the shader a zeroed
	// storage buffer of each size in bytes, bound in order to group 0. The shader must use them all.
	Load(shader string, sizes ...int) (Program, error)
}

// MaxGroups is the most workgroups in one dispatch that WebGPU promises.
const MaxGroups = 65535

// Program is a shader with its buffers. Data is a whole number of 4-byte words.
type Program interface {
	// Write queues a copy of data to the start of a buffer.
	Write(binding int, data []byte)

	// Dispatch queues so many workgroups.
	Dispatch(groups int)

	// Wait returns once all that was queued is done.
	Wait() error

	// Read waits likewise, and copies back the start of a buffer.
	Read(binding int, into []byte) error

	// Release frees the buffers.
	Release()
}
