// The peer for the kernel's benchmark: C++ Eigen, compiled to wasm.

let factors;

self.onmessage = async ({ data: { n, script } }) => {
  if (!self.eig) {
    Object.assign(self, { global: self, window: self });
    importScripts(script);
    await self.eig.ready;
  }

  const random = () => Array.from({ length: n }, () => Array.from({ length: n }, Math.random));
  if (factors?.[0].rows() !== n) factors = [new self.eig.Matrix(random()), new self.eig.Matrix(random())];

  const start = performance.now();
  const product = factors[0].matMul(factors[1]);
  postMessage((performance.now() - start) / 1000);
  product.delete();
};
