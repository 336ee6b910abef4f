package lab

import (
	"ranklab/core/matrix"
	"ranklab/core/mpi"
	"ranklab/core/power"
	"ranklab/core/script"
)

// WarmUp runs a little of the hot code on so many ranks. Browsers compile a function at its first
// call, and a first run would otherwise be timed with that.
func WarmUp(host Host, ranks int) error {
	const n, exchanges = 96, 12

	if host.Sandbox != nil {
		return warmInterpreter(host, ranks)
	}

	_, err := host.Engine.Run(ranks, func(world *mpi.Comm) error {
		a := matrix.Uniform(n, n, 1)

		world.Phase("exchange")
		for range exchanges {
			a = world.Shift(a, 1)
		}
		world.Untimed("factor")

		alone := power.Job{K: 2, LU: "1d", NB: n / 4, TimeScatter: true}
		if _, err := alone.Run(world.Split(world.Rank(), 0), a, a); err != nil {
			return err
		}
		_, err := power.Job{K: 1, LU: "2d", NB: n / 4, TimeScatter: true}.Run(world, a.View(0, 0, 8, 8), a)
		return err
	}, nil)
	return err
}

func warmInterpreter(host Host, ranks int) error {
	const source = `
a, alone = random_block(96, 96, "A"), comm.Split(comm.rank)
for i in range(12):
    a = comm.sendrecv(a, (comm.rank + 1) % comm.size, source=(comm.rank - 1) % comm.size)
    x = [alone.allreduce(j / 2) for j in range(3)]
    c = a.dot(a) + a
result = comm.gather(comm.scatter(comm.bcast(["%d" % r for r in range(comm.size)])))`

	job := script.Job{Source: source, Eager: 1 << 16, Collectives: true, Steps: 1e9, Timeout: 600}
	program := host.Sandbox.Interpret(job, host.Sandbox)
	_, err := host.Engine.Run(ranks, func(world *mpi.Comm) error {
		_, err := program(world)
		return err
	}, nil)
	return err
}
