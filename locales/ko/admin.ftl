### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **이 서버의 설정**
settings-language = `language`: 공개 메시지의 언어는 { $name }입니다.
settings-language-auto = `language:auto` 공개 메시지는 서버 언어를, 없으면 플레이어의 언어를 따라요.
settings-solo =
    { $solo ->
        [private] `solo:private` 컴퓨터와의 게임, 전적, 순위표는 요청한 멤버만 볼 수 있어요.
       *[public] `solo:public` 컴퓨터와의 게임, 전적, 순위표를 모두가 볼 수 있어요.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` 힌트, 무르기, 복기, 재도전, 해설을 쓸 수 없어요. 마감된 퍼즐의 해설은 예외예요.
       *[on] `coach:on` 힌트, 무르기, 복기, 재도전, 해설을 쓸 수 있어요.
    }
settings-zone = `timezone:{ $zone }` 오늘의 퍼즐은 현지 자정에 바뀌고, `begins`에 시각을 쓸 수 있어요.
settings-no-zone = `timezone` 설정이 없어서 오늘의 퍼즐은 UTC 자정에 바뀌어요.
settings-channels = ngame을 일부 채널이나 역할로 제한하려면 서버 설정 → 연동 → ngame을 여세요.
refused-unknown-zone = { $typed }: 시간대 이름이 아니에요. 가까운 대도시를 영어로 입력하고 `Asia/Seoul` 같은 제안을 고르세요.
refused-stale-confirmation = 이미 사용했거나 만료된 버튼이에요. 명령어를 다시 입력해 새 버튼을 받으세요.

season-question = **새 시즌을 시작할까요?**
season-warning = 최종 상위 10명을 여기에 올린 뒤 이 서버의 모든 레이팅을 초기화해요. 되돌릴 수 없어요.
season-over = 🏁 시즌 종료
season-standings = 최종 레이팅과 대결 승패:
season-empty = 레이팅이 있는 사람이 없었어요.
season-begins = 새 시즌이 시작됐어요. 모두 1500점에서 출발해요.

erase-question = **ngame에 저장된 이 서버의 정보를 모두 지울까요?**
erase-warning = 진행 중인 게임과 토너먼트는 결과 없이 끝나요. 게임, 퍼즐, 레이팅, 우승 기록, 순위표, 설정이 사라져요. 멤버 각자의 전적, 연승, 레벨은 남아요. 되돌릴 수 없어요.
erase-begun = 완료했어요. 진행 중인 게임은 끝났고, 나머지는 모두 삭제하는 중이에요. 아주 큰 서버에서는 몇 분 걸려요.
