import { errorStatus } from '../contract/errors.js'
import type { ProgressEvent, StreamEvent } from '../contract/stream-events.js'
import type { AppContext } from './context.js'
import { noteFailure } from './failures.js'

/** Proxies drop a response that stays silent, commonly after a minute. */
const heartbeatMs = 15_000

const headers = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-cache, no-store, no-transform',
  'X-Accel-Buffering': 'no',
}

/** Holds the headers back until the first event, so that a failure before it is an ordinary error response. */
export function streamEvents<Answer>(
  c: AppContext,
  produce: (report: (event: ProgressEvent) => void) => Promise<Answer>,
): Promise<Response> {
  return new Promise((respond, refuse) => {
    let stream: EventStream<Answer> | undefined
    const open = (): EventStream<Answer> => {
      if (!stream) {
        stream = new EventStream()
        respond(c.body(stream.body, 200, headers))
      }
      return stream
    }
    produce((event) => open().send(event)).then(
      (answer) => open().end({ event: 'done', data: answer }),
      (error) => {
        if (!stream) return refuse(error)
        const { code, body } = noteFailure(error, c)
        stream.end({ event: 'error', data: { status: errorStatus[code], ...body } })
      },
    )
  })
}

class EventStream<Answer> {
  readonly #heartbeat = setInterval(() => this.#write(': still here\n\n'), heartbeatMs)
  /** Unset once the stream has ended or its reader has gone. */
  #controller?: ReadableStreamDefaultController<Uint8Array>

  readonly body = new ReadableStream<Uint8Array>({
    start: (controller) => {
      this.#controller = controller
    },
    cancel: () => this.#stop(),
  })

  send({ event, data }: StreamEvent<Answer>): void {
    this.#write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`)
  }

  end(last: StreamEvent<Answer>): void {
    this.send(last)
    this.#controller?.close()
    this.#stop()
  }

  #write(frame: string): void {
    this.#controller?.enqueue(Buffer.from(frame))
  }

  #stop(): void {
    clearInterval(this.#heartbeat)
    this.#controller = undefined
  }
}
