package loggp

// Network is a table, and the way in which it is applied.
type Network struct {
	Table Table

	// Packet cuts messages into pieces of this many bytes, each looked up and queued alone.
	// With 0 they are not cut.
	Packet int

	// Overheads makes a rank pay o_s for each send and o_r for each receive, as in textbook LogGP.
	// Netgauge's overheads overlap the transfer, so with its tables they count that time twice.
	Overheads bool
}

// Packets returns how many pieces a message travels in.
func (n *Network) Packets(bytes int) int {
	if n.Packet == 0 || bytes == 0 {
		return 1
	}
	return (bytes-1)/n.Packet + 1
}

// FirstPacket returns the size of the first piece of so many bytes.
func (n *Network) FirstPacket(bytes int) int {
	if n.Packet == 0 {
		return bytes
	}
	return min(bytes, n.Packet)
}

// Overhead returns the times for which a message between nodes keeps its sender and its receiver busy.
func (n *Network) Overhead(bytes int) (send, receive float64) {
	if !n.Overheads {
		return 0, 0
	}
	row := n.Table.For(bytes)
	return row.Send, row.Receive
}

// WithinNode returns the time of a message between two ranks of one node, which uses no card.
func WithinNode(bytes int) float64 {
	const perByte = 0.05e-3 // 20 GB/s
	return float64(float64(max(bytes, 1)) * perByte)
}

// Preset is a network made of a few plain figures, the same for every size.
type Preset struct {
	Name, Title string
	L, O        float64
	Gap         float64
	PerByte     float64
}

// Presets returns typical networks, in round figures. Links rely on them, so they never change.
func Presets() []Preset {
	return []Preset{
		{"infiniband", "InfiniBand", 1.5, 0.3, 0.3, 0.00008}, // 100 Gb/s
		{"10gbe", "10 Gb Ethernet", 12, 2, 2, 0.0008},
		{"1gbe", "1 Gb Ethernet", 50, 5, 5, 0.008},
		{"wifi", "Wi-Fi", 2000, 20, 100, 0.08}, // 100 Mb/s
		{"ideal", "Ideal", 0, 0, 0, 0},
	}
}

// Table returns the preset as a table of one row.
func (p Preset) Table() Table {
	return NewTable(Row{L: p.L, Send: p.O, Receive: p.O, Gap: p.Gap, PerByte: p.PerByte})
}
