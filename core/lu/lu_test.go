package lu

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"ranklab/core/engine/local"
	"ranklab/core/matrix"
	"ranklab/core/mpi"
	"ranklab/core/trace"
)

type variant struct {
	name   string
	factor func(Share, Spread) Factors
	grid   func(p int) (rows, cols int)
}

var variants = []variant{
	{"1D", OneD, func(p int) (int, int) { return p, 1 }},
	{"2D", TwoD, SquarestGrid},
}

func (v variant) run(t *testing.T, p int, a matrix.Block, nb int, then func(world *mpi.Comm, f Factors)) *trace.Trace {
	t.Helper()
	record, err := local.Engine{}.Run(p, func(world *mpi.Comm) error {
		share := Deal(world.Grid(v.grid(p)), a, a.Rows, nb)
		world.Phase("lu")
		then(world, v.factor(share, Pipeline))
		return nil
	}, nil)
	if err == nil {
		err = record.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestAnyNumberOfRanks(t *testing.T) {
	const n = 45
	a, x := matrix.Uniform(n, n, 1), matrix.Uniform(1, n, 2).Data
	log, sign := mat.LogDet(mat.NewDense(n, n, a.Data))

	for _, v := range variants {
		for p := 1; p <= 15; p++ {
			v.run(t, p, a, 1+p%5*4, func(world *mpi.Comm, f Factors) {
				det, residual := f.Determinant(), f.Residual(a, x)
				if world.Rank() == 0 && (det.Sign() != int(sign) || math.Abs(det.Log10()*math.Ln10-log) > 1e-11 || residual > n*0x1p-52) {
					t.Errorf("%s on %d: got %+v with residual %g, want %v × e^%v", v.name, p, det, residual, sign, log)
				}
			})
		}
	}
}

func TestTheResidualCatchesOneWrongEntry(t *testing.T) {
	const n = 30
	a, x := matrix.Uniform(n, n, 1), matrix.Uniform(1, n, 2).Data

	for _, v := range variants {
		v.run(t, 4, a, 4, func(world *mpi.Comm, f Factors) {
			if world.Rank() == 3 {
				f.Set(2, 5, f.At(2, 5)+1e-6)
			}
			if residual := f.Residual(a, x); world.Rank() == 0 && residual < 1e-10 {
				t.Errorf("%s: the residual is only %g", v.name, residual)
			}
		})
	}
}

func TestTheWorkIsThatOfGaussianElimination(t *testing.T) {
	const n = 50
	const want = n*(n-1)/2 + n*(n-1)*(2*n-1)/3 // divisions, and multiply-adds counted twice

	for _, v := range variants {
		for _, a := range []matrix.Block{matrix.Uniform(n, n, 1), matrix.Hollow(n, n)} {
			flops := 0.0
			for _, log := range v.run(t, 6, a, 7, func(*mpi.Comm, Factors) {}).Ranks {
				flops += log.Flops
			}
			if flops != want {
				t.Errorf("%s: declared %v flops, want %d", v.name, flops, want)
			}
		}
	}
}

func TestOneDOnlyTalksToItsNeighbour(t *testing.T) {
	const p = 5
	record := variants[0].run(t, p, matrix.Uniform(20, 20, 1), 1, func(*mpi.Comm, Factors) {})

	for rank, log := range record.Ranks {
		if len(log.Sent) != 1 || log.Sent[(rank+1)%p].Messages != 20-20/p {
			t.Errorf("rank %d sent %v", rank, log.Sent)
		}
	}
}

func TestSquarestGrid(t *testing.T) {
	for p, want := range map[int][2]int{1: {1, 1}, 7: {1, 7}, 8: {2, 4}, 27: {3, 9}, 64: {8, 8}, 216: {12, 18}} {
		if rows, cols := SquarestGrid(p); [2]int{rows, cols} != want {
			t.Errorf("%d ranks: got %d×%d, want %v", p, rows, cols, want)
		}
	}
}
