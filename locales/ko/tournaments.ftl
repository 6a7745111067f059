begins-advice = `begins` 값은 10초부터 7일까지로, `2h`, `3d`처럼 입력하세요. 시간대가 있는 서버에서는 `20:00`도 돼요.
begins-unreadable = { $typed }: 시각으로도 기간으로도 읽을 수 없어요.
begins-too-soon = { $typed }: 이미 지났거나 너무 일러요.
begins-too-late = { $typed }: 7일보다 더 뒤예요.
refused-no-zone = 시각을 쓰려면 서버의 시간대가 필요해요. 관리자가 `/ngame-admin settings timezone:Europe/London`처럼 설정할 수 있어요. 그 전에는 `begins:2h`처럼 입력하세요.
suggestion-time =
    { $time } ({ $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[other] 일요일
    })
refused-weekly-needs-begins = 매주 여는 토너먼트에는 시작 시간이 필요해요. `begins:2h`처럼 `begins` 값을 넣으면 매주 그 시간에 열려요.
refused-weekly-needs-manager = 매주 여는 토너먼트는 서버 관리 권한이 있는 멤버만 만들 수 있어요. 한 번만 열려면 `weekly` 옵션을 빼세요.
refused-already-entered = 이미 참가했어요. 매치 차례가 되면 멘션할게요.
tournament-begins = { $moment } 자동 시작
weekly-begins = { $moment } 시작, 이후 매주 반복
tournament-delayed = ⏳ 이 채널의 다른 토너먼트가 끝나면 바로 시작해요.
tournament-reminder = ⏰ 토너먼트가 { $moment }에 시작해요. 여기서 준비 버튼을 눌러 주세요.
tournament-too-few = ⌛ 참가자가 { $least }명보다 적어서 토너먼트가 열리지 않았어요.
weekly-lapsed = { $weeks }주 연속이라 매주 열던 토너먼트를 끝냈어요.
weekly-cancelled = 다음 주부터는 열리지 않아요.
refused-tournament-begun = 토너먼트가 시작돼 참가자가 확정됐어요. 빠지려면 `/ngame resign` 명령어를 쓰세요.
entrant-put-out = 관리자가 { $name } 님을 토너먼트에서 제외했어요.
champion-terms = 우승하려면 결승을 이기고, 두 사람 모두 수를 둔 매치를 한 번 이상 이겨야 해요.
button-bracket = 대진표
bout-watch = 관전
bracket-more = 나머지 { $more }경기는 **대진표**에 있어요.
game-weekly-tournament = 주간 토너먼트
pairing-terms = 그때까지 준비를 누르지 않으면 탈락해요.
