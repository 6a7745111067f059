### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-assisted = { $kind }, 도움 사용
kind-puzzle = 퍼즐
kind-duel = 대결
kind-duel-rated = 랭크 대결
kind-duel-unrated = 친선 대결
kind-party = 파티
kind-party-round = 파티, { $round }라운드

rules-undrawn = 규칙은 게임이 시작될 때 뽑아요.
challenge-named = ⚔️ { $host } 님이 { $guest } 님에게 도전해요!
challenge-open = ⚔️ { $host } 님의 도전! 누구든 덤비세요!
terms-named-starts = { $starter } 선공 · 한 수에 { $clock }
terms-guest-starts = 수락한 사람이 선공 · 한 수에 { $clock }
terms-toss = 동전 던지기로 선공 결정 · 한 수에 { $clock }
terms-party = 라운드에서 지면 탈락 · 한 수에 { $clock }
lobby-call = 🎉 { $host } 님이 파티를 열었어요. 함께해요!
lobby-seated = 참가 { $seated }/{ $seats }명: { $players }
offer-lapses = { $moment } 만료
offer-ends = 이 제안은 { $time }까지 유효해요.

closed-declined = { $guest } 님이 { $host } 님의 도전을 거절했어요.
closed-cancelled =
    { $party ->
        [yes] { $host } 님의 파티가 취소됐어요.
       *[no] { $host } 님의 도전이 취소됐어요.
    }
closed-lapsed =
    { $party ->
        [yes] ⌛ { $host } 님의 파티가 시작 전에 만료됐어요.
       *[no] ⌛ { $host } 님의 도전이 응답 없이 만료됐어요.
    }
closed-stopped =
    { $party ->
        [yes] 🛑 운영진이 { $host } 님의 파티를 중단했어요.
       *[no] 🛑 운영진이 { $host } 님의 도전을 중단했어요.
    }

turn = 👉 { $mover } 차례
turn-yours = 👉 내 차례
turn-thinking = 💭 { $computer } 생각 중…
offer-of-start = 먼저 시작하세요. 양보하려면 **후공하기** 버튼을 누르세요.
choice-of-start = 이길 수 있는 선택은 하나뿐이에요. 먼저 두거나 **후공하기** 버튼을 누르세요.
clock-ends = ⏱️ 제한 시간은 { $clock }, { $time }까지예요.
puzzle-terms = 상대는 어려움 난이도, 기회는 한 번. 이기는 길은 있어요.
retry-begins = 🔁 여기서부터 다시 해 보세요.
party-round-begins = 🔄 { $round }라운드가 시작됐어요.
party-circle = { $players }명 중 { $left }명 남음: { $circle }
party-out = 탈락: { $players }
party-order = 최종 순위: { $places }
party-place = **{ $place }.** { $name }

result-won = 🏆 { $winner } 승리
result-lost = 💥 { $loser } 패배
result-lapsed = ⌛ 결과 없음
result-stopped = 🛑 결과 없음

ending-landed = { $name }: 정확히 { $end }에 도착했어요.
ending-day-over = 이 퍼즐의 날짜가 지났어요.
ending-idle = 7일 동안 아무도 두지 않았어요.
ending-stopped = 운영진이 게임을 중단했어요.

exit-resigned = { $name }: 기권했어요.
exit-timed-out = { $name }: 시간을 넘겼어요.
exit-said = { $name }: { $end }에 닿았어요.
exit-passed = { $name }: 합계가 { $end }보다 커졌어요.
exit-had-to-say = { $name } 님이 결국 { $said }까지 불렀어요.
exit-had-to-pass = { $name } 님은 { $end }보다 큰 수밖에 부를 수 없었어요.

puzzle-streak = 🔥 연승: { $days }일
rating-change =
    { $provisional ->
        [yes] { $name } **{ $rating }** ({ $change }), 임시
       *[no] { $name } **{ $rating }** ({ $change })
    }
rating-unchanged = 레이팅 변동이 없어요.
unrated-no-server = 친선: 레이팅은 서버에서만 매겨요.
unrated-chosen-start = 친선: 선공을 동전으로 정하지 않고 골랐어요.
unrated-forced = 친선: 증가량이 하나뿐이라 선택의 여지가 없어요.
unrated-too-short = 친선: 게임이 최대 증가량의 세 배보다 짧아요.
unrated-played-enough = 친선: 두 사람은 오늘 랭크 게임을 이미 { $games }판 했어요.
unrated-unplayed = 친선: 제대로 시작하기 전에 끝났어요.
unrated-toss = 친선: 진 쪽에 이기는 수가 한 번도 없어서 동전이 승부를 갈랐어요. 실력 승부는 `/ngame match`에서 하세요.
rematch-withdrawn = 재대결 신청을 철회했어요.
rematch-waiting = 🔁 재대결할까요? { $players } 님의 응답을 기다려요.
rematch-needs-another = 🔁 재대결할까요? 한 명이 더 필요해요.

ping-challenged = ⚔️ { $name } 님, 도전이 들어왔어요.
ping-accepted-first = ⚔️ { $name } 님, 도전이 수락됐어요. 선공이에요.
ping-accepted-second = ⚔️ { $name } 님, 도전이 수락됐어요. 후공이에요.
ping-begun = ⚔️ { $players } 님, 게임이 시작됐어요. 선공: { $mover }
ping-begun-first = ⚔️ { $name } 님, 게임이 시작됐어요. 선공이에요.
ping-turn = 👉 { $name } 님 차례예요. 현재 합계: { $total }
ping-reminder = ⏰ { $name }, 시간이 절반 지났어요. 둘 차례예요: { $link }
board-replaced = { $game }: 새 게임판을 보세요
board-elsewhere = 이 게임은 { $channel }에서 진행 중이에요. 이어서 하려면 그곳에서 `/ngame board` 명령어를 쓰세요.
left-game = **{ $game }** 게임에서 나왔어요. 이제 다른 게임을 시작할 수 있어요.
puzzle-stopped = 🛑 { $name } 님의 비공개 게임을 중단했어요.

challenges-allowed = 다른 멤버의 도전을 받을 수 있어요.
challenges-refused = 이제 어느 서버에서도 지목 도전을 받지 않아요. 바꾸려면 `/ngame challenges allow:true` 명령어를 쓰세요.

resign-rated = **이 게임을 기권할까요?** 랭크 게임이라 레이팅이 떨어질 수 있어요.
resign-plain = **이 게임을 기권할까요?**
resign-which = **여기서 하는 게임이 여러 개예요. 어느 게임에서 나갈까요?**

history-empty = 아직 둔 수가 없어요.
history-last = 전체 { $made }수 중 마지막 { $shown }수예요.
history-in-file = 전체 { $made }수는 파일에 있어요.
history-needs-files = 나머지를 보려면 파일 첨부 권한이 필요해요.
column-round = 라운드
column-seat = 자리
column-step = 증가량
column-total = 합계
