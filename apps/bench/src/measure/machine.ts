export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly memoryBytes: number;
  readonly platform: string;
  readonly node: string;
}

export function currentMachine(): Machine {
  const os = process.getBuiltinModule("node:os");
  return {
    cpu: os.cpus()[0]?.model.trim() || "Unknown CPU",
    cores: os.availableParallelism(),
    memoryBytes: os.totalmem(),
    platform: `${process.platform}-${process.arch}`,
    node: process.versions.node,
  };
}

export function describeMachine({ cpu, cores, platform, node }: Machine): string {
  return `${cpu}, ${cores} cores, ${platform}, Node ${node}`;
}
