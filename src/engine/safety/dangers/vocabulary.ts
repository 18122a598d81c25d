/** Words that the signs of several dangers share. */

export const iWill =
  '(i|we) [really|honestly|swear i] (will|shall|am [actually|really|so|literally] (going|about|coming|ready) to|are going to) [fucking|actually|literally|just|really|personally|happily]'
export const youAre = '(you are|your|you)'
export const laughing =
  'haha|(?<!(not|no|am|not even) )(joking|kidding)|i am (joking|kidding) END|only messing|just messing'
export const game =
  'game|games|gaming|kart|chess|pool|darts|bowling|tennis|padel|squash|golf|scrabble|monopoly|fifa|cod|fortnite|paintball|laser|quiz|rematch|uno|poker|boxing|sparring|snowball|nerf|pillow|karaoke|tickle|tickling'
export const money =
  'AMOUNT|money|cash|funds|bitcoin|btc|usdt|a (few|couple|couple of) (hundred|thousand|quid|grand)|(one|two|three|four|five|six|eight) (hundred|thousand|grand)'
/** A bare number that is not a count of something, so that after "send me" it can only be a sum. */
export const bareSum =
  '(\\d{2,5}|\\d{1,2}k)(?= ($|[.?,]|(for|to|until|till|til|by|please|now|today|tonight|so|and|or|i|babe|on|via|in) ))'
export const intimate =
  'nudes?|naked|intimate|explicit|topless|sex (tape|video)|(dirty|private|naughty) (pics?|videos?|messages)|dick pics?|wanking|masturbating'
