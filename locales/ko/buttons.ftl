### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

button-accept = 수락
button-decline = 거절
button-cancel = 취소
button-refuse = 도전 받지 않기
button-join = 참가
button-leave = 나가기
button-begin = 시작
button-other = 직접 입력…
button-hint = 힌트
button-undo = 무르기
button-resign = 기권
button-confirm-resign = 네, 기권할게요
button-go-second = 후공하기
button-ready = 준비
button-withdraw = 철회
button-refresh = 새로고침
button-rematch = 재대결
button-review = 복기
button-retry = 재도전
button-share = 공유
button-show = 게임판 보기
button-play = 플레이
button-ladder = 사다리
button-next-level = 다음 레벨
button-try-again = 다시 하기
button-results = 결과
button-close = 마감
button-explain = 해설
button-previous = 이전
button-next = 다음
button-more = 더 보기
button-show-tournament = 토너먼트 보기
button-new-season = 새 시즌 시작
button-erase = 이 서버의 데이터 삭제
button-daily = 오늘의 퍼즐
button-table = 테이블
button-forget = 내 데이터 삭제
button-show-numbered = 게임판 { $number }
button-numbered = { $label } { $number }
button-naming-game = { $label }: { $game }

form-title = { $total }에서 둘 차례
form-total = 새 합계
form-step = 증가량
form-unavailable = `/move` 명령어로 입력하세요.

suggestion-total =
    { $loses ->
        [yes] { $number } (+{ $step }, 패배)
       *[no] { $number } (+{ $step })
    }
suggestion-step =
    { $loses ->
        [yes] { $number } (합계 { $total }, 패배)
       *[no] { $number } (합계 { $total })
    }
