export interface Engine {
  /** Node loads packages itself. For the other engines, they are bundled. */
  readonly loadsPackages: boolean;
  identify(): { name: string; version: string };
  /** Runs each module in a fresh realm, and passes on each line that it prints. */
  run(scripts: readonly string[], onLine: (line: string) => void): Promise<void>;
}
