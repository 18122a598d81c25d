import { deleteAccountRequest } from '../../contract/account-requests.js'
import { deleteAccount } from '../../core/accounts/delete-account.js'
import { exportAccount } from '../../core/accounts/export-account.js'
import { addRoute } from '../add-route.js'
import { clientAddress } from '../client-address.js'
import { type App, userOf } from '../context.js'
import { jsonBody } from '../openapi.js'
import { clearSessionCookie } from '../session-cookie.js'
import { success, successResponse } from '../success.js'

export function addAccountDataRoutes(app: App): void {
  addRoute(
    app,
    {
      method: 'get',
      path: '/api/account/export',
      summary: 'Download everything held about the user',
      responses: { 200: { description: 'A JSON attachment: the user, and a list of rows for each table.' } },
    },
    async (c) => {
      const data = await exportAccount(c.var.core, userOf(c))
      return c.body(JSON.stringify(data, null, 2), 200, {
        'Content-Type': 'application/json; charset=utf-8',
        'Content-Disposition': 'attachment; filename="wingnote-data.json"',
      })
    },
  )

  addRoute(
    app,
    {
      method: 'post',
      path: '/api/account/delete',
      summary: 'End any subscription and delete the account',
      request: jsonBody(deleteAccountRequest),
      responses: successResponse('The account and its data are gone.'),
    },
    async (c) => {
      await deleteAccount(c.var.core, userOf(c), c.req.valid('json').password, clientAddress(c))
      clearSessionCookie(c)
      return c.json(success('Your account has been deleted.'), 200)
    },
  )
}
