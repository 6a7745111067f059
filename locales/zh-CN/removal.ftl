remove-question = **将 { $name } 移出本服务器的排行榜？**
remove-warning = 该成员在这里的等级分将被删除，且无法撤销。连胜记录和关卡进度会保留，再次在这里游戏后会重新上榜。
button-remove = 移出
remove-done = { $name } 已不在本服务器的排行榜上。
