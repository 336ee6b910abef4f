package lab

import (
	"errors"
	"strings"
	"testing"

	"ranklab/core/engine/local"
	"ranklab/core/mpi"
)

func TestOnlyAClusterRunsEngineMPI(t *testing.T) {
	r := request(t, "power?engine=mpi&n=8&p=4")
	if _, err := Run(r, testHost); !errors.Is(err, ErrNoCluster) {
		t.Errorf("without a cluster: got %v", err)
	}

	cluster := &Cluster{Processes: 2, Nodes: 2, Cores: 2, Engine: func(Request) mpi.Engine { return local.Engine{} }}
	outcome, err := Run(r, Host{Cores: 64, Cluster: cluster})
	if err != nil {
		t.Fatal(err)
	}
	caveats := strings.Join(outcome.Summary.Caveats, " ")
	if !strings.Contains(caveats, "took turns on 2 cores") || !strings.Contains(caveats, "4 ranks shared 2 processes") {
		t.Errorf("got the caveats %q", caveats)
	}
}

func TestABrowsersLimitsDoNotBindACluster(t *testing.T) {
	wide := "%%MatrixMarket matrix coordinate real general\n5000 5000 1\n1 1 1\n"

	for _, r := range []Request{
		request(t, "power?n=16384"),
		request(t, "power?p=1024"),
		request(t, "spmv?p=256&repeat=1000&schedule=dynamic&chunk=1&matrix=diagonal&n=20000"),
		request(t, "power", "file", wide),
		request(t, "loggp?sizes=3GiB"),
		request(t, "perceptron?n=2000000&p=200"),
	} {
		if r.Values["engine"] = "real"; Describe(r, 4).Fault == nil {
			t.Errorf("%v is allowed in a browser", r.Values)
		}
		if r.Values["engine"] = "mpi"; Describe(r, 4).Fault != nil {
			t.Errorf("%v: %v", r.Values, Describe(r, 4).Fault)
		}
	}
}
