package lab

import (
	"maps"

	"ranklab/core/trace"
)

// maxBands is the most rows that a picture gives to ranks. More ranks than that are grouped.
const maxBands = 128

// Pictures holds the figures that the page draws.
type Pictures struct {
	Seconds float64       `json:"seconds"`
	Phases  []trace.Phase `json:"phases"`
	Ranks   int           `json:"ranks"`

	// A band is Group consecutive ranks; the last may have fewer.
	Group   int           `json:"group"`
	Usage   []trace.Usage `json:"usage"`   // the mean of each band
	Traffic []Cell        `json:"traffic"` // between bands, where there is any

	Product *Preview       `json:"product"`
	Own     map[string]any `json:"own"`
	Texts   []Text         `json:"texts"`
}

// Cell is what one band of ranks sent to another.
type Cell struct {
	From int `json:"from"`
	To   int `json:"to"`
	Traffic
}

// Pictures works out the figures, from the trace.
func (o *Outcome) Pictures() Pictures {
	t := o.Trace
	ranks := len(t.Ranks)
	group := (ranks + maxBands - 1) / maxBands
	bands := (ranks + group - 1) / group

	pictures := Pictures{
		Seconds: t.Seconds,
		Phases:  append([]trace.Phase{}, t.Phases...),
		Ranks:   ranks,
		Group:   group,
		Usage:   make([]trace.Usage, bands),
		Traffic: []Cell{},
		Own:     map[string]any{},
		Texts:   append([]Text{}, o.Texts...),
	}
	maps.Copy(pictures.Own, o.Own)

	for rank, usage := range t.Usage() {
		band := rank / group
		mean, members := &pictures.Usage[band], float64(min(group, ranks-band*group))
		mean.Compute += usage.Compute / members
		mean.Send += usage.Send / members
		mean.Wait += usage.Wait / members
	}

	cells := make([]Traffic, bands*bands)
	for from, log := range t.Ranks {
		for to, flow := range log.Sent {
			cell := &cells[from/group*bands+to/group]
			cell.Messages += flow.Messages
			cell.Bytes += flow.Bytes
		}
	}
	for i, cell := range cells {
		if cell.Messages > 0 {
			pictures.Traffic = append(pictures.Traffic, Cell{i / bands, i % bands, cell})
		}
	}

	pictures.Product = o.preview()
	return pictures
}

// preview returns the picture of the product, or nil if the run made none.
func (o *Outcome) preview() *Preview {
	if o.Product == nil {
		return o.savedPreview
	}
	return new(previewBlock(o.Product.Matrix, o.Product.Exponent, resultDetail))
}
