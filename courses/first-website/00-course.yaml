# The files of this folder are read in order of name, and their lists are joined. Each unit has a file that names its
# skills, then a file for each skill with its misconception, questions, lesson and quiz, and last its project, if any.
# The Vietnamese and the Russian are machine-made.
id: first-website
title: { en: Publish your first website, vi: Đăng trang web đầu tiên của bạn, ru: Опубликуйте свой первый сайт }
language: en
diagnostic: welcome
contact: mentors@example.org

goals:
  - id: online
    title: { en: A site of your own online, vi: Có trang web riêng trên mạng, ru: Свой сайт в интернете }
    targets:
      tags: 2
      page: 2
      text: 2
      links: 2
      images: 2
      access: 2
      selectors: 2
      boxes: 2
      layout: 2
      paths: 2
      git: 2
      hosting: 2
    tasks: [about-page, styled-page, publish]

policy: { solutions: afterAttempts }
