/** Always at hand, since a pet that was made in Chinese keeps them when it is opened in English. */
export const defaults = {
  'pet.defaultName': '我的宠物',
  'pet.defaultDescription': '{{name}}，一只桌面宠物。',
};
