package kernel

import "sync"

// The product is cut up so that each level of memory holds what is used most often at that level,
// as in Goto's algorithm and BLIS.
const (
	mr = 4 // rows in a tile of C, which stays in registers
	nr = 4 // columns in a tile

	kc        = 256      // greatest depth of a strip of A, which stays in the first-level cache
	blockSize = kc * 512 // entries in a block of B, which stays in an outer cache; A is packed again for each

	lanes = 2 // numbers in a SIMD register
)

// A workspace holds the packed operands of one call of Gemm.
type workspace struct {
	block [blockSize]float64
	strip [kc * mr * lanes]float64
	edge  [mr * nr]float64
}

// Workspaces belong to calls and not to ranks, so thousands of ranks that take turns share one.
var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Gemm adds alpha·A·B to C, for row-major A (m×k), B (k×n) and C (m×n) whose rows start lda, ldb
// and ldc entries apart. C must share no entry with A or B. If a dimension is 0, nothing is touched.
//
// Whatever the shape, each entry gets exactly the bits that this loop would give it:
//
//	for l := range k {
//		C[i,j] += (alpha·A[i,l]) · B[l,j]
//	}
func Gemm(m, n, k int, alpha float64, a []float64, lda int, b []float64, ldb int, c []float64, ldc int) {
	if m == 0 || n == 0 || k == 0 {
		return
	}
	if !holds(a, m, k, lda) || !holds(b, k, n, ldb) || !holds(c, m, n, ldc) {
		panic("kernel: a matrix does not fit its slice")
	}

	// A single row uses each entry of B once, so packing B could not pay.
	if m == 1 {
		for l := range k {
			combine(c[:n], c, alpha*a[l], b[l*ldb:])
		}
		return
	}

	w := workspaces.Get().(*workspace)
	for l := 0; l < k; l += kc {
		depth := min(kc, k-l)

		// A shallow block can be wide, which lets C be read in long runs.
		nc := blockSize / depth / nr * nr
		for j := 0; j < n; j += nc {
			width := min(nc, n-j)
			packBlock(w.block[:], b[l*ldb+j:], ldb, depth, width)

			for i := 0; i < m; i += mr {
				height := min(mr, m-i)
				packStrip(w.strip[:], a[i*lda+l:], lda, height, depth, alpha)
				w.addProduct(c[i*ldc+j:], ldc, height, width, depth)
			}
		}
	}
	workspaces.Put(w)
}

// holds reports whether x contains a rows×cols matrix with the given stride.
// It divides where a product could overflow.
func holds(x []float64, rows, cols, stride int) bool {
	if rows < 1 || cols < 1 || cols > len(x) {
		return false
	}
	return rows == 1 || stride >= cols && uint(rows-1) <= uint(len(x)-cols)/uint(stride)
}

// addProduct adds the packed strip times the packed block to the height×width matrix c.
func (w *workspace) addProduct(c []float64, ldc, height, width, depth int) {
	whole := width / nr * nr
	if whole > 0 {
		addTiles(c, ldc, height, whole, depth, w.strip[:], w.block[:])
	}

	// The last few columns are lent a whole tile, as C has no room for one.
	if rest := width - whole; rest > 0 {
		copyNarrow(w.edge[:], nr, c[whole:], ldc, height, rest)
		addTiles(w.edge[:], nr, height, nr, depth, w.strip[:], w.block[whole*depth:])
		copyNarrow(c[whole:], ldc, w.edge[:], nr, height, rest)
	}
}
