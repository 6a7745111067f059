remove-question = **{ $name } bu sunucunun sıralamalarından çıkarılsın mı?**
remove-warning = Buradaki puanı silinir ve geri alınamaz. Serisi ve seviyesi kalır; burada yeniden oynarsa yine listelenir.
button-remove = Çıkar
remove-done = { $name } artık bu sunucunun sıralamalarında değil.
