# Every rank runs this program. comm.rank tells them apart.
if comm.rank == 0:
    for source in range(1, comm.size):
        print(comm.recv(source=source))
else:
    work(1e6 * comm.rank)  # stands for so many flops
    comm.send("Hello from rank %d" % comm.rank, dest=0)
