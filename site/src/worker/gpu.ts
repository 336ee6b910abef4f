// The other end of wasm/gpu.go. core/gpu says what each method promises.

import { findAdapter } from "../engine/adapter";
import { formatBytes } from "../format";

let opened: Promise<Device> | undefined;

/** The worker keeps one device, until it is lost. */
export function openGpu(): Promise<Device> {
  opened ??= findAdapter().then(async (adapter) => {
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    const gpu = await adapter.requestDevice({
      requiredLimits: { maxBufferSize, maxStorageBufferBindingSize },
    });
    gpu.lost.then(() => (opened = undefined));
    return new Device(gpu, adapter.info);
  });
  return opened;
}

export class Device {
  readonly adapter: string;
  private fault = "";

  constructor(
    readonly gpu: GPUDevice,
    { vendor, architecture, description, isFallbackAdapter }: GPUAdapterInfo,
  ) {
    const name = description || `${vendor} ${architecture}`.trim() || "an unnamed adapter";
    const software = isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|warp|basic render/i.test(name);
    this.adapter = software ? `${name} (software, not a GPU)` : name;

    gpu.lost.then(({ message }) => (this.fault = `the device was lost: ${message}`));
  }

  async load(code: string, sizesJson: string): Promise<Program> {
    const { gpu } = this;
    const sizes: number[] = JSON.parse(sizesJson);

    const limit = Math.min(gpu.limits.maxBufferSize, gpu.limits.maxStorageBufferBindingSize);
    if (sizes.some((size) => size > limit)) {
      throw new Error(`the data needs a buffer larger than this adapter's limit of ${formatBytes(limit)}`);
    }

    const module = gpu.createShaderModule({ code });
    const pipeline = await gpu.createComputePipelineAsync({ layout: "auto", compute: { module } });

    gpu.pushErrorScope("validation");
    gpu.pushErrorScope("out-of-memory");
    const program = new Program(this, pipeline, sizes);
    const error = (await Promise.all([gpu.popErrorScope(), gpu.popErrorScope()])).find(Boolean);
    if (error) {
      program.release();
      throw new Error(error.message);
    }

    gpu.onuncapturederror = ({ error }) => (this.fault ||= error.message);
    return program;
  }

  /** WebGPU reports a failure apart from the work that it spoils. */
  check(): void {
    if (this.fault) throw new Error(`the GPU failed: ${this.fault}`);
  }
}

class Program {
  private gpu: GPUDevice;
  private buffers: GPUBuffer[];
  private bindings: GPUBindGroup;

  constructor(
    private device: Device,
    private pipeline: GPUComputePipeline,
    sizes: number[],
  ) {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    this.gpu = device.gpu;
    this.buffers = sizes.map((size) => this.gpu.createBuffer({ size: Math.max(4, size), usage }));
    this.bindings = this.gpu.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: this.buffers.map((buffer, binding) => ({ binding, resource: { buffer } })),
    });
  }

  write(binding: number, data: Uint8Array<ArrayBuffer>): void {
    this.gpu.queue.writeBuffer(this.buffer(binding), 0, data);
  }

  dispatch(groups: number): void {
    const commands = this.gpu.createCommandEncoder();
    const pass = commands.beginComputePass();
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.bindings);
    pass.dispatchWorkgroups(groups);
    pass.end();
    this.gpu.queue.submit([commands.finish()]);
  }

  async wait(): Promise<void> {
    await this.gpu.queue.onSubmittedWorkDone();
    this.device.check();
  }

  async read(binding: number, size: number): Promise<Uint8Array> {
    const staging = this.gpu.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    try {
      const commands = this.gpu.createCommandEncoder();
      commands.copyBufferToBuffer(this.buffer(binding), 0, staging, 0, size);
      this.gpu.queue.submit([commands.finish()]);

      await staging.mapAsync(GPUMapMode.READ);
      this.device.check();
      return new Uint8Array(staging.getMappedRange().slice(0));
    } finally {
      staging.destroy();
    }
  }

  release(): void {
    for (const buffer of this.buffers) buffer.destroy();
  }

  private buffer(binding: number): GPUBuffer {
    const buffer = this.buffers[binding];
    if (!buffer) throw new Error(`the shader has no binding ${binding}`);
    return buffer;
  }
}
