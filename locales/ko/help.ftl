### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 숫자 세기 게임
help-intro = 하나의 합계에 번갈아 숫자를 더해요. 21 게임에서는 1, 2, 3 중 하나를 더하고, 21 이상을 부르는 쪽이 져요.
help-ways =
    `/ngame start` 컴퓨터와 겨뤄요.
    `/ngame ladder` 26개 레벨로 배워요.
    `/ngame daily` 오늘의 퍼즐을 풀어요.
    `/ngame challenge` 두 명이 한 판을 겨뤄요.
    `/ngame match` 두 명이 매번 새 규칙으로 여러 판을 겨뤄요.
    `/ngame table` 여럿이 돌아가며 숫자를 불러요. 언제든 드나들어요.
    `/ngame party` 진 사람부터 탈락해 한 명이 남을 때까지 해요.
    `/ngame tournament` 매치를 이겨 올라가 우승을 가려요.
    `/ngame puzzle` 모두가 같은 게임으로 컴퓨터에 도전해요.
help-forget = `/ngame forget` 명령으로 내 정보를 지울 수 있어요.
help-example =
    `game` 옵션에서 고르거나 규칙을 직접 정하세요:
    `/ngame start min:2 max:5 final:40`
help-terminal =
    숫자를 입력해 수를 두거나, 버튼에 적힌 말을 입력하세요.
    `hint`, `undo`, `review`, `explain`: 이기는 법 배우기
    `go second`: 컴퓨터에게 선공 넘기기
    `ladder`: 26개 레벨
    `board`, `history`, `stats`: 돌아보기
    `resign`: 이 게임 기권하기
    `new`: 게임이 끝난 뒤 메뉴로
    `q`: 종료
help-privacy-policy = [개인정보 처리방침]({ $url })을 읽어 보세요.

forget-question = **ngame에 저장된 내 정보를 모두 지울까요?**
forget-warning = 모든 서버에서 게임, 전적, 레이팅, 연승, 레벨, 우승 기록이 사라져요. 진행 중인 게임은 기권으로 끝나고, 도전도 다시 받게 돼요. 되돌릴 수 없어요.
forget-done = ngame에 저장돼 있던 내 정보를 모두 지웠어요.
