### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

help-title = **ngame** · 报数游戏
help-intro = 轮流往同一个总数上加数。以 21 为例：每次加 1、2 或 3，谁达到或超过 21 谁输。
help-alone = 🎲 **与电脑对战**
help-friend = ⚔️ **与朋友对战**
help-group = 🎉 **多人一起玩**
help-in-game = 👆 **走一步，或回顾对局**
help-learn = 💡 **学习怎么赢**
help-records = 📊 **查看你的战绩**
help-privacy = 🔒 **保护你的隐私**
help-server = 🛠️ **管理本服务器**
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
