# SUMMA multiplies on a q × q grid. In round k, block
# column k of A goes along the rows, and block row k of B
# goes down the columns.
q = int(math.sqrt(comm.size))
if q * q != comm.size:
    fail("p must be a square")
i, j = comm.rank // q, comm.rank % q
row, col = comm.Split(i, j), comm.Split(j, i)

root = comm.rank == 0
A = random_block(n, n, "A") if root else None
B = random_block(n, n, "B") if root else None
a = comm.scatter(A.tiles(q) if root else None)
b = comm.scatter(B.tiles(q) if root else None)

c = zeros(a.rows, b.cols, "C(%d,%d)" % (i, j))
for k in range(q):
    c += row.bcast(a, root=k).dot(col.bcast(b, root=k))

tiles = comm.gather(c)
MPI.Finalize()  # stops the clock
if root:
    result = join(tiles)
    print("the product is right:", result == A.dot(B))
