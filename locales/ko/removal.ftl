remove-question = **{ $name } 님을 이 서버의 순위표에서 뺄까요?**
remove-warning = 이 서버의 레이팅은 삭제되고 되돌릴 수 없어요. 연승 기록과 레벨은 남고, 여기서 다시 플레이하면 다시 올라가요.
button-remove = 빼기
remove-done = { $name } 님을 이 서버의 순위표에서 뺐어요.
