# Rank 0 hands n tasks of uneven size to whichever rank asks.
if comm.size == 1:
    for task in range(n):
        work(randint(1, 20) * 1e6)
elif comm.rank == 0:
    tasks = [randint(1, 20) * 1e6 for _ in range(n)]
    status = MPI.Status()
    for flops in tasks + [None] * (comm.size - 1):
        comm.recv(source=MPI.ANY_SOURCE, status=status)
        comm.send(flops, dest=status.source)
else:
    done = 0
    while True:
        comm.send("ready", dest=0)
        flops = comm.recv(source=0)
        if flops == None:
            break
        work(flops)
        done += 1
    print("did", done, "tasks")
