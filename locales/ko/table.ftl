### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

kind-table = 테이블, { $round }라운드
table-round-lost = 💥 { $name } 님이 결국 { $said }까지 불렀어요!
table-round-won = 🏆 { $name } 님이 { $said }까지 불러서 이번 라운드를 이겼어요!
table-round-blundered = 💥 { $name } 님이 { $said }까지 불러 버렸어요!
table-unforced = 🤦 안전한 수가 남아 있었는데요.
table-lost-again = 🙈 벌써 { $rounds }번 연속이에요.
table-won-again = 🔥 벌써 { $rounds }번 연속이에요.
table-thanks-to = 😈 { $name } 님이 보낸 선물이에요.
table-earlier-round = { $round }라운드: { $result }
table-tally-lost = 진 라운드: { $tally }
table-tally-won = 이긴 라운드: { $tally }
table-tally-entry = { $name } **{ $rounds }**
table-next = 다음: { $next } · { $seated }명 참가 중
table-alone = 누군가 참가할 때까지 컴퓨터가 자리를 지켜요.
table-asleep = 💤 시간 초과: { $players }. 참가를 누르면 다시 앉을 수 있어요.
table-empty = 테이블이 비어 있어요. 숫자를 눌러 세기 시작하세요.
table-round-over = { $round }라운드는 이렇게 끝났어요:
table-lapsed = ⌛ 이 테이블은 7일 동안 비어 있어서 닫혔어요.
table-closed = 이 테이블은 닫혔어요.
refused-not-seated = 이 채널의 테이블에 앉아 있지 않아요. 게임판에서 참가를 눌러 자리를 잡으세요.
refused-already-seated = 이미 자리에 앉아 있어요. 차례가 되면 숫자를 누르세요.
refused-table-full = { $seats }자리가 모두 찼어요. 자리가 날 때까지 기다리거나 다른 채널에서 테이블을 여세요.
refused-table-in-use = 이 채널의 테이블에서 다른 사람들이 게임 중이라, 메시지 관리 권한이 있는 멤버만 규칙을 바꿀 수 있어요. 함께 하거나 다른 채널을 쓰세요.
refused-table-clock = 테이블에서는 한 수에 최대 10분까지 쓸 수 있어요. `clock` 값을 `1m`처럼 더 짧게 정하세요.
