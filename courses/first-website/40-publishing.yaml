competencies:
  - id: publishing
    title: { en: Going online, vi: Đưa lên mạng, ru: Публикация }
    indicators:
      - { id: paths, title: { en: Files and paths, vi: Tệp và đường dẫn, ru: Файлы и пути }, requires: [images] }
      - { id: git, title: { en: Versions with Git, vi: Phiên bản với Git, ru: Версии в Git }, requires: [paths] }
      - { id: hosting, title: { en: Hosting, vi: Lưu trữ web, ru: Хостинг }, requires: [git] }
