# Pi is the area under 4 / (1 + x²) from 0 to 1.
# Each rank adds up its share of n strips.
area = 0.0
for i in range(comm.rank, n, comm.size):
    x = (i + 0.5) / n
    area += 4 / (1 + x * x) / n
    work(7)  # the simulator charges only for declared flops

result = comm.reduce(area, op=MPI.SUM, root=0)
if comm.rank == 0:
    print("pi is about", result)
