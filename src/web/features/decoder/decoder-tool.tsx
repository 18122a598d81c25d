import type { ReactNode } from 'react'
import { dialogDraft } from '../../ui/tool-dialog.js'
import { ToolResult } from '../../ui/tool-result.js'
import { DecoderForm } from './decoder-form.js'
import { Reading } from './reading.js'
import { RepliesToDecoded } from './replies-to-decoded.js'
import { useDecoder } from './use-decoder.js'

export function DecoderTool(): ReactNode {
  const decoder = useDecoder({
    path: '/api/message-decoder',
    draftName: dialogDraft('decode'),
    whenMissing: { title: 'Missing message', text: 'Please enter the message you received for analysis' },
  })
  const { answer } = decoder.tool.run
  return (
    <>
      <DecoderForm {...decoder} />
      <ToolResult tool={decoder.tool} label="Analysis" working="Reading it closely…" onRetry={decoder.submit}>
        {answer && (
          <Reading scrolls decoding={answer} copiedToast={{ title: 'Copied!', text: 'Reply copied to clipboard' }} />
        )}
        {answer && <RepliesToDecoded tool={decoder.tool} />}
      </ToolResult>
    </>
  )
}
