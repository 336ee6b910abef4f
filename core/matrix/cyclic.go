package matrix

// Cyclic deals N rows, or columns, to Ranks ranks in turn, Chunk at a time.
type Cyclic struct{ N, Chunk, Ranks int }

// Owner returns the rank that holds row i.
func (d Cyclic) Owner(i int) int { return i / d.Chunk % d.Ranks }

// Before counts a rank's rows that come before row i. On i's owner, that is i's local index.
func (d Cyclic) Before(rank, i int) int {
	round := d.Chunk * d.Ranks
	return i/round*d.Chunk + max(0, min(d.Chunk, i%round-rank*d.Chunk))
}

// Count returns how many rows a rank holds.
func (d Cyclic) Count(rank int) int { return d.Before(rank, d.N) }

// Global returns the row that a rank holds at a local index.
func (d Cyclic) Global(rank, local int) int {
	return (local/d.Chunk*d.Ranks+rank)*d.Chunk + local%d.Chunk
}

// Deal returns a copy of the part of a that belongs to place (i,j) of a grid of ranks.
func Deal(a Block, rows, cols Cyclic, i, j int) Block {
	share := a.Like(rows.Count(i), cols.Count(j))
	for r := range share.storedRows() {
		from, to := a.Row(rows.Global(i, r)), share.Row(r)
		for c := 0; c < len(to); c += cols.Chunk {
			copy(to[c:min(len(to), c+cols.Chunk)], from[cols.Global(j, c):])
		}
	}
	return share
}
