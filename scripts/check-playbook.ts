// npm run check:playbook
import { entriesOf } from '../src/engine/playbook/playbook.js'
import { playbookFaults } from './playbook-faults.js'

const faults = playbookFaults()
console.log([...faults, `${entriesOf('scenes').size} scenes, ${faults.length} faults`].join('\n'))
process.exitCode = Number(faults.length > 0)
