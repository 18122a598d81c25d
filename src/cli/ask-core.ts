import type { TaskInput, TaskName, TaskResult } from '../core/operator-tasks.js'

/** Loads the database only when called, so that the tool commands never do. */
export async function askCore<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskResult<Name>> {
  const { loadSettings } = await import('../boot/settings.js')
  const { runOperatorTask } = await import('../boot/run-operator-task.js')
  return runOperatorTask(loadSettings(), name, input)
}
