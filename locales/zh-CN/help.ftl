### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 报数游戏
help-intro = 轮流往同一个总数上加数。以 21 为例：每次加 1、2 或 3，谁达到或超过 21 谁输。
help-ways =
    `/ngame start` 与电脑对战。
    `/ngame ladder` 通过 26 关学会取胜。
    `/ngame daily` 解开今天的谜题。
    `/ngame challenge` 两人对战一局。
    `/ngame match` 两人对战多局，每局规则都不同。
    `/ngame table` 大家一轮接一轮地报数，可随时加入或退出。
    `/ngame party` 输掉一轮就出局，直到只剩一人。
    `/ngame tournament` 两两比赛，决出冠军。
    `/ngame puzzle` 所有人用同一局挑战电脑。
help-forget = `/ngame forget` 可清除你的数据。
help-example =
    选一个 `game`，或自定规则：
    `/ngame start min:2 max:5 final:40`
help-terminal =
    输入数字走一步，或输入按钮上的词。
    `hint`、`undo`、`review`、`explain`：学会取胜
    `go second`：让电脑先走
    `ladder`：连闯 26 关
    `board`、`history`、`stats`：回顾
    `resign`：本局认输
    `new`：对局结束后返回菜单
    `q`：退出
help-privacy-policy = 请阅读[隐私政策]({ $url })。
forget-question = **清除 ngame 保存的关于你的全部数据？**
forget-warning = 你在所有服务器的对局、战绩、等级分、连胜、关卡进度和冠军头衔都会删除。进行中的对局按认输处理，别人也将重新可以挑战你。此操作无法撤销。
forget-done = 好了。ngame 已清除关于你的全部数据。
