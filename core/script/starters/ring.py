# Each rank sends n numbers to the right, and then receives.
# It works until 8n bytes pass the eager limit: try n = 10000.
right = (comm.rank + 1) % comm.size
left = (comm.rank - 1) % comm.size

comm.send([comm.rank] * n, dest=right)
numbers = comm.recv(source=left)

print("got", len(numbers), "numbers from rank", numbers[0])
