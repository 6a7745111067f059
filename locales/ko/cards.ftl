### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

refused-cannot-post = 이 채널에는 제가 직접 글을 올릴 수 없어서 카드를 갱신하지 못해요. 관리자에게 ngame을 서버에 추가하고 여기서 채널 보기와 메시지 보내기 권한을 허용해 달라고 하세요.
refused-too-many-cards = 열어 둔 퍼즐과 토너먼트가 한도인 { $cards }개예요. 하나를 먼저 마감하거나 기다리세요. 퍼즐은 7일 뒤에 마감돼요.
refused-card-gone = 사라진 카드예요. 여기에는 기록이 없어요. `/ngame puzzle` 또는 `/ngame tournament` 명령어로 새로 올리세요.
refused-not-host-or-moderator = { $host } 님이나 메시지 관리 권한이 있는 멤버만 할 수 있어요.
card-replaced = 이 카드는 채널 아래쪽으로 옮겨졌어요.

card-heading = 🧩 { $game }
card-terms = 어려움 난이도의 컴퓨터를 이겨 보세요. 비공개로 몇 번이든 시도할 수 있고, 선공도 직접 정해요.
card-turnout = 시도: **{ $tried }명** · 성공: **{ $won }명**
card-winner = { $name } · { $tries }회 시도
card-closes = 출제: { $host } · { $moment } 마감
card-closed = 출제: { $host } · 마감됨
card-was-closed = 퍼즐을 마감했어요. 곧 카드에 마감 표시와 해설 버튼이 나와요.
results-row =
    { $won ->
        [yes] ✅ { $name } { $tries }번 만에 성공
       *[no] ⬜ { $name } · { $tries }회 시도
    }
results-row-helped = 💡 { $name } 도움받아 성공 · { $tries }번째
results-page = { $page }/{ $pages }쪽
try-counted = 승리가 퍼즐 카드에 기록됐어요.
try-assisted = 이 규칙으로 도움을 받은 적이 있어요. 이기면 기록되지만 카드에 이름은 나오지 않아요.
refused-card-open = 이 퍼즐은 카드가 마감될 때까지 도움을 받을 수 없어요. 이길 수 있으니 계속 해 보세요.
refused-card-closed = 마감된 퍼즐이에요. 해설을 누르면 이기는 법을 볼 수 있어요.

game-tournament = 토너먼트
tournament-call = { $least }~{ $places }명이 겨루는 토너먼트예요. 함께해요!
tournament-entrants = **{ $joined }명** 참가: { $players }
tournament-joined = 참가했어요. 매치 차례가 되면 여기서 멘션할게요. 그때부터 최소 5분 동안 준비를 누를 수 있어요.
tournament-left = 토너먼트에서 나왔어요.
tournament-begun = 토너먼트가 시작됐어요. 곧 첫 대진이 나와요.
tournament-was-cancelled = 토너먼트를 취소했어요. 이미 시작한 매치는 끝까지 할 수 있어요.
tournament-cancelled = 🛑 취소된 토너먼트예요.
tournament-lapsed = ⌛ 토너먼트가 시작 전에 만료됐어요.
tournament-won = 🏆 { $winner } 토너먼트 우승
tournament-no-champion = ⌛ 우승자 없음
tournament-hosted = { $players }명이 참가했어요. 주최: { $host }
round-name =
    { $places ->
        [2] 결승
        [4] 준결승
        [8] 8강
       *[other] { $places }강
    }

bout-paired = { $one } 대 { $other }
bout-won = { $winner } > { $loser }
bout-void = 탈락: { $one }, { $other }
bout-waiting = { $name } 대 …
bout-byes = 부전승: { $players }

pairing-players = ⚔️ { $one } 대 { $other }
pairing-walkover = 🏆 { $winner } 부전승.

refused-tournament-here = 이 채널에는 이미 토너먼트가 있어요. 끝날 때까지 기다리거나 다른 채널을 쓰세요.
refused-not-entered = 이 토너먼트에 참가하지 않았어요. 함께하려면 참가를 누르세요.
refused-tournament-full = { $places }자리가 모두 찼어요. 다른 채널에서 새로 열어 보세요.
refused-too-few = 토너먼트에는 최소 { $least }명이 필요해요. 참가를 누르는 사람을 더 기다리세요.
refused-tournament-over = 끝난 토너먼트예요. `/ngame tournament` 명령어로 새로 여세요.
