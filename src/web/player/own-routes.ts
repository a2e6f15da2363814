import { profileRoutes } from '../../client/profile-routes.ts';
import type { Result } from '../../core/result.ts';
import { ownToken, renewToken } from './browser.ts';
import { SERVER } from './server.ts';

type Routes = ReturnType<typeof profileRoutes>;

/** Asks under this browser's secret. If that has been signed out, it asks once more under the next. */
export async function askWithToken<Answer>(
  request: (token: string) => Promise<Result<Answer>>,
): Promise<Result<Answer>> {
  const token = ownToken();
  const answer = await request(token);
  if (answer.ok || answer.error.code !== 'signed-out') return answer;
  renewToken(token);
  return request(ownToken());
}

export const askAsSelf = <Answer>(
  request: (routes: Routes) => Promise<Result<Answer>>,
): Promise<Result<Answer>> => askWithToken((token) => request(profileRoutes(SERVER, token)));
