import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** What `GET /metrics` reports. docs/hosting.md lists them. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Counter({
    ...this.#named("requests_total", "Requests answered, by name and by refusal code or ok."),
    labelNames: ["request", "code"],
  });
  readonly #answers = this.#timer("request_seconds", "Time from a request's arrival to its answer.");
  readonly #commits = this.#timer("commit_seconds", "Time to make one group of changes durable.");
  readonly #changes = new Counter(this.#named("changes_total", "Changes sent to the log."));
  readonly errors = new Counter(
    this.#named("errors_total", "Failures of the database, a computer player or a push service."),
  );

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    const busy = (): number => performance.eventLoopUtilization().active / 1000;
    this.gauge("busy_seconds", "Time that the main thread has spent working. At a second a second, it is full.", busy);
    this.gauge("peak_memory_bytes", "The most memory ever resident.", () => process.resourceUsage().maxRSS * 1024);
  }

  answered(request: string, code: string, seconds: number): void {
    this.#requests.inc({ request, code });
    this.#answers.observe(seconds);
  }

  committed(changes: number, seconds: number): void {
    this.#changes.inc(changes);
    this.#commits.observe(seconds);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.#named(name, help), collect: () => gauge.set(read()) });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `underpar_${name}`, help, registers: [this.registry] };
  }

  #timer(name: string, help: string): Histogram {
    return new Histogram({ ...this.#named(name, help), buckets: SECONDS });
  }
}
