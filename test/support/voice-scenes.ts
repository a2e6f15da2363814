// The screens of play by voice, as scenes for `scenes.ts`.
import { range } from '../../src/core/lists.ts';
import { dealOnServer, iconButton, resume, spot } from './app.ts';
import { microphoneOpens } from './microphone.ts';
import { Guest } from './server.ts';
import { dealOf, flipAndSay, resumeListening, soloMatch } from './spoken-play.ts';
import { storedVoiceprintOf, syntheticVoice } from './voices.ts';

const PIECE = Buffer.alloc(1024, 0xff).toString('base64');

export const VOICE_SCENES = {
  async voice({ open, look, names }) {
    const say = syntheticVoice();
    const fresh = await open('/mission007/voice');
    await look('voice-intro');
    await iconButton(fresh, 'mic').click();
    await look('voice-teaching', '[data-microphone=open]');
    const voiceprint = { ...storedVoiceprintOf(say), alike: [['3', '4']] };
    const taught = { voiceprint, microphone: ['alone'] };
    const known = await open('/mission007/voice', taught);
    await look('voice-known', '.lucide-audio-lines');
    await iconButton(known, 'audio-lines').click();
    await look('voice-check', '[data-microphone=open]');

    const stacks = [
      ['two-spies', 'two-phones', 'two-spies', 'spy'],
      ['spy', 'spy'],
    ];
    const page = await open('/solo/mission007', {
      ...taught,
      ...soloMatch(dealOf(stacks, { judge: 'referee' }), names[0]),
    });
    await resumeListening(page);
    await flipAndSay(page, 'two-spies', say(1), say(2));
    await page.locator('[data-status=flip]').waitFor();
    await look('voice-table');
    await flipAndSay(page, 'two-phones', say(3), say(4));
    await look('voice-recount', '[data-recount] .lucide-undo-2');
  },
  async apart({ open, look, server, names }) {
    const lobby = await server.createRoom('mission007');
    const host = await open(`/r/${lobby.code}`);
    await host.locator('fieldset:has(legend:not(.sr-only)) input').nth(1).click();
    await host.locator('[data-talk-button]').scrollIntoViewIfNeeded();
    await look('apart-lobby');

    for (const judge of ['aloud', 'table']) {
      const deal = dealOf(
        [
          ['spy', 'spy'],
          ['two-phones', 'spy'],
          ['spy', 'spy'],
        ],
        { judge, limitMs: judge === 'aloud' ? 3000 : 600_000 },
      );
      deal.setup.first = 1;
      const { code, tokens } = await dealOnServer(server, deal, names.slice(0, 3), { place: 'apart' });
      const page = await open(`/r/${code}`, { token: tokens[0], microphone: [code] });
      const friend = await Guest.join(server.url, code, names[1], { token: tokens[1] });
      await resume(page);
      await microphoneOpens(page);
      await look(`apart-${judge}`);
      await friend.play({ type: 'flip' });
      if (judge === 'table') await friend.play({ type: 'call', words: ['cough', 'cough'], heard: 'unsure' });
      for (const _ of range(4))
        friend.client.sound.send({ type: 'sound', call: '0/0', atMs: 3400, data: PIECE });
      await page.locator('[data-card=two-phones]').waitFor();
      if (judge === 'table') await spot(page, 'seat:1').click();
      else {
        await flipAndSay(page, 'spy', syntheticVoice()(3));
        await friend.play({ type: 'challenge' });
      }
      await look(`apart-${judge}-blame`, '[data-blame] .lucide-play');
      friend.close();
    }
  },
};
