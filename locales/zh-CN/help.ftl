### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 报数游戏
help-intro = 轮流往同一个总数上加数。以 21 为例：每次加 1 至 3，谁报到 21 谁输。
help-commands =
    `/ngame start` 对战电脑
    `/ngame ladder` 连闯二十关
    `/ngame daily` 今天的谜题
    `/ngame challenge`、`match` 挑战朋友
    `/ngame party`、`tournament` 多人同乐
    `/ngame puzzle` 给大家出题
    `/move 14` 或点按钮
    `/ngame board`、`history`、`resign`
    `/ngame hint`、`explain` 学会取胜
    `/ngame stats`、`leaderboard`
    `/ngame challenges`、`forget` 隐私
    `/ngame stop` 管理员专用
help-example =
    选一个 `game`，或自定规则：
    `/ngame start min:2 max:5 final:40`
help-terminal =
    输入数字走一步，或输入按钮上的词。
    `hint`、`undo`、`review`、`explain`：学会取胜
    `go second`：让电脑先走
    `ladder`：连闯二十关
    `board`、`history`、`stats`：回顾
    `resign`：本局认输
    `new`：对局结束后返回菜单
    `q`：退出
forget-question = **清除 ngame 保存的关于你的全部数据？**
forget-warning = 你在所有服务器的对局、战绩、等级分、连胜、关卡进度和冠军头衔都会删除。进行中的对局按认输处理，别人也将重新可以挑战你。此操作无法撤销。
forget-done = 好了。ngame 已清除关于你的全部数据。
