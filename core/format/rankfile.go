package format

import (
	"fmt"
	"regexp"
	"strings"

	"ranklab/core/commstats"
	"ranklab/core/input"
)

var rankfileLine = regexp.MustCompile(`^\s*rank\s+(\d{1,9})\s*=\s*([^\s#]+)(\s+slots?\s*=\s*[^\s#]+)?\s*(#.*)?$`)

// Rankfile says on which node each rank runs. Nodes are numbered from 0 as they first appear.
type Rankfile struct{ Nodes []int }

// ReadRankfile reads Open MPI's rankfile. Every error is an *input.Error that names the file.
func ReadRankfile(name string, data []byte) (Rankfile, error) {
	src, err := unpack(name, data, input.MaxFileBytes)
	if err != nil {
		return Rankfile{}, inFile(name, err)
	}
	nodes, err := readRankfile(src.lines())
	if err != nil {
		return Rankfile{}, inFile(name, err)
	}
	return Rankfile{nodes}, nil
}

func readRankfile(text *lines) ([]int, error) {
	const advice = "Give each rank one line, like: rank 0=+n0 slot=0"

	hosts, nodeOf := map[string]int{}, map[int]int{}
	for text.nextContent() {
		line := cell{line: text.number, text: text.text}
		match := rankfileLine.FindSubmatch(text.text)
		if match == nil {
			return nil, line.refuse(line.quoted()+" is not a line of a rankfile", advice)
		}

		rank, _ := parseWhole(match[1])
		if _, repeated := nodeOf[rank]; repeated {
			return nil, line.refuse(fmt.Sprintf("rank %d is placed twice", rank), advice)
		}
		if rank >= input.MaxGraphRanks {
			return nil, line.refuse(fmt.Sprintf("rank %d is past the limit of %s", rank, plural(input.MaxGraphRanks, "rank", "ranks")), "Place fewer")
		}

		host := string(match[2])
		if _, known := hosts[host]; !known {
			hosts[host] = len(hosts)
		}
		nodeOf[rank] = hosts[host]
	}
	if err := text.err(); err != nil {
		return nil, err
	}

	nodes := make([]int, max(1, len(nodeOf)))
	for rank := range nodes {
		node, placed := nodeOf[rank]
		if nodes[rank] = node; !placed {
			return nil, &input.Error{Cause: fmt.Sprintf("rank %d is not placed", rank), Advice: advice}
		}
	}
	return nodes, nil
}

// RankfileText writes a placement for mpirun. +nK is the Kth node of the job's allocation.
func RankfileText(p commstats.Placement) string {
	var text strings.Builder
	for rank, place := range p.Place {
		fmt.Fprintf(&text, "rank %d=+n%d slot=%d\n", rank, p.Node(rank), place%p.Cores)
	}
	return text.String()
}
