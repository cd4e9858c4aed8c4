"use strict";exports.id=146,exports.ids=[146],exports.modules={10075:(function(ue,D,_){_.d(D,{K6:function(){return B},RC:function(){return k},Zs:function(){return C},a2:function(){return A}});class k extends Error{}
const C={attempts:20,firstWaitMs:2e3},H=3e5;function A(x,{firstWaitMs:M}=C){return Math.min(M*2**(x-1),H)}const B=1e4}),84869:(function(ue,D,_){_.d(D,{W:function(){return C}});var k=_(20615);class C{size;running=new Map;constructor(A){
this.size=A}get taken(){return this.running.size}takenBy({repository:A}){return[...this.running.values()].filter(({task:B})=>B.repository.id===A.id).length}canStart(A){return this.taken<this.size&&!this.
running.has((0,k.E5)(A))&&this.takenBy(A)<Math.max(this.size-1,1)}occupy(A,B){const x=new AbortController,M=B(x).finally(()=>this.running.delete((0,k.E5)(A)));return this.running.set((0,k.E5)(A),{task:A,
control:x,ended:M.catch(()=>{})}),M}interrupt(){for(const{control:A}of this.running.values())A.abort("shutdown")}async ended(){await Promise.all([...this.running.values()].map(A=>A.ended))}}}),20615:(function(ue,D,_){
_.d(D,{E5:function(){return C},_M:function(){return k},zZ:function(){return H}});function k(A){return{id:A.id,owner:A.owner.login,name:A.name,defaultBranch:A.default_branch??void 0}}function C(A){return`${A.
repository.id}-${A.cause==="decision"?`pull-${A.decision.pullRequest}`:A.head}`}function H(A){const{delivery:B,cause:x,repository:M}=A,v=A.cause==="decision"?{pull:A.decision.pullRequest,sender:A.decision.
sender}:{head:A.head};return{delivery:B,cause:x,repository:`${M.owner}/${M.name}`,...v}}}),47405:(function(ue,D,_){_.r(D),_.d(D,{register:function(){return ji},serve:function(){return Ri}});var k=_(78474),
C=_(75680),H=_(20608),A=_(49383),B=_(80987),x=_(56916);const M=()=>{},v=(0,x.Oo)(async()=>{const{EnvHttpProxyAgent:p,fetch:i}=await Promise.all([_.e(220),_.e(782),_.e(912),_.e(928),_.e(254),_.e(941),_.
e(872),_.e(957)]).then(_.t.bind(_,46752,19)),u=new p;return(l,a)=>i(l,{...a,dispatcher:u})});function le(p,i){return Object.entries(process.env).some(([l,a])=>a&&/^https?_proxy$/i.test(l))?v().then(l=>l(
p,i)):fetch(p,i)}function T(p){return B.Eg.defaults({baseUrl:p,userAgent:"evidence-check",request:{fetch:le},throttle:{enabled:!1},retry:{enabled:!1},log:{debug:M,info:M,warn:M,error:M}})}var ee=_(77598),
re=_(51455),b=_(48161),G=_(76760);const N="evidence-check-bot-",ae=36e5;function oe(){return(0,G.join)((0,G.resolve)((0,b.tmpdir)()),N+(0,ee.randomUUID)())}async function n(p,i){await(0,re.mkdir)(p,{mode:448});
try{return await i()}finally{await de(p)}}function de(p){return(0,re.rm)(p,{recursive:!0,force:!0,maxRetries:5})}async function d(){const i=(await(0,re.readdir)((0,b.tmpdir)()).catch(()=>[])).filter(u=>u.
startsWith(N)).map(u=>(0,G.join)((0,b.tmpdir)(),u));await Promise.allSettled(i.map(async u=>{Date.now()-(await(0,re.lstat)(u)).mtimeMs>ae&&await de(u)}))}var s=_(75919);const W="EVIDENCE_CHECK_CHILD",
X="out of memory",e=`
const { bytes, serverPid, scratch } = require('node:worker_threads').workerData;
const remove = "require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })";
setInterval(() => {
  if (process.ppid !== serverPid) {
    require('node:child_process').spawn(process.execPath, ['-e', remove, scratch], { detached: true, stdio: 'ignore' });
    process.kill(-process.pid, 'SIGKILL');
  } else if (process.memoryUsage.rss() > bytes) {
    require('node:fs').writeSync(2, '${X}');
    process.kill(process.pid, 'SIGKILL');
  }
}, 25);`;async function o({megabytes:p,serverPid:i,job:u}){const l={bytes:p*1048576,serverPid:i,scratch:u.scratchParent},a=new s.Worker(e,{eval:!0,workerData:l});await(0,k.once)(a,"online"),a.unref()}
async function t(){const p=await c();if(p===void 0)return;const{apiUrl:i,repository:u,job:l}=p;await o(p);const a=new(T(i))({auth:l.token}),f=new C.tl(a,u,{tokenIsNewUntil:l.tokenIsNewUntil??0}),m=await n(
l.scratchParent,()=>"request"in l?(0,A.X)(f,l):r(f,l));await new Promise(h=>process.send?.(m,h))}async function r(p,i){const{result:u,completed:l,warnings:a}=await(0,H.p)(p,i);return{conclusion:"repor\
t"in u?u.report.conclusion:"failure",completed:l,warnings:("failure"in u?[u.failure,...a]:a).map(f=>f.replaceAll(i.token,"[redacted]"))}}async function c(){if(!process.connected)return;const[p]=await Promise.
race([(0,k.once)(process,"message"),(0,k.once)(process,"disconnect")]);return process.channel?.unref(),p}var q=_(73024),j=_(37067),y=_(46466),w=_(1648);async function $(p){const i=(0,G.dirname)(p),u=await(0,w.
Ii)({cwd:i},["rev-parse","--git-path","info/exclude","--show-prefix"]),[l,a]=u.stdout.toString().split(`
`);if(u.status!==0||!l)return;const f=`/${a}${(0,G.basename)(p)}`.replace(/[\\*?[ ]/g,"\\$&");(0,q.mkdirSync)((0,G.dirname)((0,G.resolve)(i,l)),{recursive:!0}),(0,q.appendFileSync)((0,G.resolve)(i,l),
`
${f}
`)}var F=_(93957),Je=_(62275),K=_(32682),Ze=_(91209),ke=_(59241),z=_(18699),qe=_(17301),Qe=_(12160),Pe=_(31980),te=_(20615),se=_(92901);function er({id:p,event:i,body:u},l){if(p===""||i==="")return{malformed:"\
The headers X-GitHub-Delivery and X-GitHub-Event are required."};const a=rr(u);if(a===null)return{malformed:"The body is not a JSON object."};const f=typeof a.action=="string"?`${i}.${a.action}`:i,m=(g,E)=>{
const{problems:R}=(0,Qe.eA)(g,a);if(R.length===0)return E(a);const O=R.slice(0,5).map(({message:S})=>S);return{malformed:`This ${f} payload cannot be used. ${O.join(" ")}`}},h=g=>m(se.V5,E=>({task:Ae(
p,g,E)}));switch(f){case"pull_request.opened":case"pull_request.synchronize":return h("head");case"pull_request.reopened":return h("reopened");case"pull_request.edited":return a.changes?.base?h("retar\
geted"):{ignored:"The edit left the target branch as it was."};case"pull_request_review.submitted":case"pull_request_review.dismissed":return String(a.review?.state).toLowerCase()!=="commented"&&(0,qe.
t)(a.pull_request??{})?h("reviewed"):{ignored:"Only a verdict on a fork's pull request can change the result."};case"merge_group.checks_requested":return m(se.gR,g=>({task:ir(p,g)}));case"check_run.re\
requested":return m(se.k,g=>ve(p,g,g.check_run,l));case"check_suite.rerequested":return m(se.lo,g=>ve(p,g,g.check_suite,l));case"check_run.requested_action":return m(se.ZO,g=>sr(p,g,l));case"issue_com\
ment.created":{const g=a.issue?.pull_request?(0,Ze.X)(String(a.comment?.body)):null;return g===null?{ignored:"This is not an /evidence comment on a pull request."}:m(se.Mz,E=>({task:tr(p,E,g)}))}case"\
ping":return{ignored:"The signature is right, and the bot is listening."};default:return{ignored:`Nothing is checked on ${(0,K.hD)(f)}.`}}}function rr(p){try{const i=JSON.parse(p);return(0,Pe.Gv)(i)?i:
null}catch{return null}}function ne({installation:p,repository:i}){return{installation:p.id,repository:(0,te._M)(i)}}function Ae(p,i,u){const{number:l,head:a,base:f,updated_at:m}=u.pull_request,h=[{kind:"\
pull",number:l,target:f.ref}],g={updatedAt:m??void 0,before:u.before??void 0,targetTip:f.sha??void 0};return{delivery:p,cause:i,...ne(u),head:a.sha,subjects:h,...g}}function ir(p,i){const{head_sha:u,base_sha:l,
base_ref:a}=i.merge_group;return{delivery:p,cause:"head",...ne(i),head:u,subjects:[{kind:"merge-group",base:l,target:a??void 0}]}}function ve(p,i,u,l){if(u.app&&u.app.id!==l)return{ignored:"The check \
belongs to another App."};const a=(0,z.Wt)(u.external_id),f=(u.pull_requests??[]).flatMap(({number:h,base:g})=>g?.ref&&(!g.repo||g.repo.id===i.repository.id)?[{kind:"pull",number:h,target:g.ref}]:[]),
m=a===null?f:[a.subject];return{task:{delivery:p,cause:"re-run",...ne(i),head:u.head_sha,subjects:m}}}function tr(p,i,u){const l={comment:i.comment.id,createdAt:i.comment.created_at},a={pullRequest:i.
issue.number,sender:i.sender.login,line:u,source:l};return{delivery:p,cause:"decision",...ne(i),decision:a}}function sr(p,i,u){const{check_run:l,requested_action:a,sender:f}=i;if(l.app&&l.app.id!==u)return{
ignored:"The check belongs to another App."};const m=(0,z.Wt)(l.external_id)?.subject;if(a.identifier!==ke.d.button.identifier||m?.kind!=="pull")return{ignored:"The bot has no such button."};const h={
checkRun:l.id,head:l.head_sha,externalId:l.external_id??void 0},g={pullRequest:m.number,sender:f.login,line:ke.d.line,source:h};return{task:{delivery:p,cause:"decision",...ne(i),decision:g}}}const ce="\
/api/github/webhooks",me=25*2**20,or=4*me,nr=1e4,J=(p,i)=>({status:p,body:{message:i}}),Ne=J(401,"X-Hub-Signature-256 is missing or wrong. WEBHOOK_SECRET must be the secret of the webhook."),Ee=J(413,
"The body is over 25 MiB."),pr=J(503,"Too many large bodies are arriving at once. Deliver this one again.");function ur(p){const i={bytes:or},u={requestTimeout:nr,connectionsCheckingInterval:1e3},l=(0,j.
createServer)(u,async(a,f)=>{const{status:m,body:h,headers:g}=await lr(a,p,i).catch(E=>(p.log("warning","request failed",{reason:(0,F.b)(E)}),J(500,"The request could not be handled.")));f.writeHead(m,
{"content-type":"application/json",...g}).end(`${JSON.stringify(h)}
`)});return l.keepAliveTimeout=75e3,l}async function lr(p,i,u){const l=a=>({...J(405,`Use ${a}.`),headers:{allow:a}});switch(p.url?.split("?")[0]){case"/healthz":return p.method==="GET"||p.method==="H\
EAD"?ar(i.queue):l("GET");case ce:return p.method==="POST"?dr(p,i,u):l("POST");default:return J(404,`Deliveries go to POST ${ce}.`)}}async function ar(p){const i=await p.waiting().catch(()=>null);return{
status:200,body:{queue:i===null?"unreachable":"ready",waiting:i}}}async function dr(p,i,u){const{appId:l,isSigned:a,queue:f,log:m}=i,h=I=>String(p.headers[I]??""),[g,E,R]=[h("x-github-delivery"),h("x-\
github-event"),h("x-hub-signature-256")],O=I=>(m("warning","delivery refused",{delivery:g.slice(0,100),status:I.status}),I);if(R==="")return O(Ne);const S=Number(h("content-length"))>me?Ee:await fr(p,
u);if(!Buffer.isBuffer(S))return O(S);if(!await a(S,R))return O(Ne);const L=er({id:g,event:E,body:S.toString()},l);if("malformed"in L)return O(J(400,L.malformed));if("ignored"in L)return J(200,L.ignored);
try{await f.add(L.task)}catch(I){return m("error","delivery not queued",{...(0,te.zZ)(L.task),reason:(0,F.b)(I)}),J(503,"The delivery could not be queued. Deliver it again.")}return m("info","delivery\
 queued",(0,te.zZ)(L.task)),J(202,"The delivery is queued.")}function fr(p,i){return new Promise(u=>{const l=[];let a=0;const f=E=>{p.off("data",g).off("end",m).off("close",h),i.bytes+=a,l.length=0,u(
E)},m=()=>f(Buffer.concat(l)),h=()=>f(J(400,"The body was cut short.")),g=E=>{l.push(E),a+=E.length,i.bytes-=E.length,a>me?f(Ee):i.bytes<0&&f(pr)};p.on("data",g).on("end",m).on("close",h)})}function cr(p,i){
return{name:"Evidence Check",description:"Checks committed, machine-written evidence about code on every pull request.",url:p.origin,hook_attributes:{url:p.href,active:!0},redirect_url:i,public:!1,default_permissions:{
checks:"write",contents:"write",issues:"read",merge_queues:"read",metadata:"read",pull_requests:"write"},default_events:["check_run","check_suite","issue_comment","merge_group","pull_request","pull_re\
quest_review"]}}function mr(p){if(!/^https?:\/\/[^@#]+$/i.test(p)||!URL.canParse(p))throw new F.z("--url takes the address at which GitHub can reach the bot, such as https://bot.example.com, with no u\
ser name.");const i=new URL(p);return i.pathname==="/"&&(i.pathname=ce),i}function yr(p,i,u){if(i!==void 0&&!/^\w[\w-]*$/.test(i))throw new F.z(`--org takes the organization's name as it is in its add\
ress, not ${(0,K.hD)(i)}.`);return`${p}${i?`/organizations/${i}`:""}/settings/apps/new?state=${u}`}const hr={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"},ye=p=>p.replace(/[&<>"]/g,i=>hr[i]??""),Te=p=>`\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Register Evidence Check</title>
<body style="font: 1rem/1.5 system-ui; max-width: 40rem; margin: 4rem auto">
<h1>Register Evidence Check</h1>
${p}
`;function gr(p,i){return Te(`<form method="post" action="${ye(p)}">
<input type="hidden" name="manifest" value="${ye(JSON.stringify(i))}">
<button>Continue to GitHub</button>
</form>
<script>document.forms[0].submit()<\/script>`)}const fe=p=>Te(p.map(i=>`<p>${ye(i)}</p>`).join(`
`)),xe="/registered",br=36e5;async function _r(p){const{serverUrl:i,organization:u,output:l,cwd:a,print:f}=p,m=(0,ee.randomUUID)(),h=mr(p.webhookUrl),g=yr(i,u,m),E=(0,G.resolve)(a,l);(0,q.closeSync)($e(
E)),(0,q.rmSync)(E),await $(E).catch(()=>{});const R=(0,j.createServer)().listen(0,"127.0.0.1");try{await(0,k.once)(R,"listening");const O=`http://127.0.0.1:${R.address().port}`;f(`Open this address i\
n a browser on this machine, and confirm on GitHub:

  ${O}/

`);const S=gr(g,cr(h,O+xe)),{code:L,response:I}=await wr(R,{origin:O,state:m,form:S});try{const V=await kr(L,p.apiUrl),Z=$e(E);(0,q.writeFileSync)(Z,qr(V,p)),(0,q.closeSync)(Z);const U=Ar(V,l);return f(
(0,Je.g$)(U)),await pe(I,200,fe(U)),V.webhook_secret?0:1}catch(V){const Z=`The App's secrets were not saved: ${(0,F.b)(V).replace(/\.$/,"")}. If the App is listed under Developer settings on GitHub, d\
elete it. Then register again.`;throw await pe(I,500,fe([Z])),new F.z(Z)}}finally{R.close(),R.closeAllConnections()}}function $e(p){try{return(0,q.openSync)(p,"wx",384)}catch(i){const{code:u}=i,l=u===
"EEXIST"?"exists already, and may hold another App's secrets":`cannot be written (${u})`;throw new F.z(`${(0,K.hD)(p)} ${l}. Name another file with --output.`)}}function wr(p,{origin:i,state:u,form:l}){
return new Promise((a,f)=>{setTimeout(()=>f(new F.z("GitHub did not send the browser back within an hour. Try again.")),br).unref(),p.on("request",({url:h="",headers:g},E)=>{if(`http://${g.host}`!==i)
return pe(E,403,fe([`Open ${i}/ instead.`]));const[R,O]=h.split("?"),{code:S,state:L}=Object.fromEntries(new URLSearchParams(O));return R==="/"?pe(E,200,l):R===xe&&S&&L===u?a({code:S,response:E}):pe(E,
404,fe([`This address is not part of the registration. Open ${i}/.`]))})})}function pe(p,i,u){return p.writeHead(i,{"content-type":"text/html; charset=utf-8","cache-control":"no-store"}),(0,y.finished)(
p.end(u)).catch(()=>{})}function kr(p,i){return new C.tl(new(T(i)),{owner:"",repo:""}).request("POST /app-manifests/{code}/conversions",{code:p})}function qr({id:p,pem:i,webhook_secret:u},{serverUrl:l,
apiUrl:a}){const f=[`APP_ID=${p}`,`PRIVATE_KEY=${JSON.stringify(i)}`,`WEBHOOK_SECRET=${u??""}`];return l!=="https://github.com"&&f.push(`GITHUB_SERVER_URL=${l}`,`GITHUB_API_URL=${a}`),`${f.join(`
`)}
`}function Ar({id:p,webhook_secret:i,html_url:u},l){const a=(0,K.r7)(l.includes("/")?l:`./${l}`);return[`Registered App ${p}. Its secrets are in ${l}, which only you can read. Do not commit that file.`,
...i?[]:["GitHub made no webhook secret. Set one in the App's settings, and as WEBHOOK_SECRET in the file."],`Start the bot: (set -a; . ${a}; evidence-check serve)`,`Then install the App: ${u}/install\
ations/new`]}var vr=_(78877),Nr=_(4573),Y=_(85136),P=_(65062);const he="Evidence Check",Er={check:{checks:"write",contents:"read",metadata:"read",pull_requests:"read"},commit:{contents:"write"},reply:{
pull_requests:"write"}},Tr={checks:"read",metadata:"read",pull_requests:"read"},Re={id:0,owner:"",name:""},xr=12e3,$r=5e3;class Rr{settings;Client;app;constructor(i){this.settings=i;const{appId:u,privateKey:l,
secret:a,apiUrl:f}=i;this.Client=T(f),this.app=new B.qw({appId:u,privateKey:l,webhooks:{secret:a},Octokit:this.Client})}async isSigned(i,u){return i.length>0&&(0,Nr.isUtf8)(i)&&this.app.webhooks.verify(
i.toString(),u)}asApp(i){return Se(this.app.octokit,Re,i)}withToken({token:i,tokenIsNewUntil:u},l=Re,a){return Se(new this.Client({auth:i}),l,{...a,tokenIsNewUntil:u})}async tokenFor(i,u,l){const a=await this.
token(u,{repository_ids:[l.id],permissions:Er[i]});return i==="commit"?{...a,tokenIsNewUntil:Date.now()+$r}:a}listingToken(i,u){return this.token(i,{permissions:Tr},u)}async canCommitDecisions(i){const u=await this.
asApp().tryOnce("GET /app/installations/{installation_id}",{installation_id:i});if(!u?.permissions)return!0;const{contents:l,pull_requests:a}=u.permissions;return l==="write"&&a==="write"&&(u.events?.
includes("issue_comment")??!0)}ownRuns(i,u){return(0,Y.lo)(i,{name:he,head:u,appId:this.settings.appId})}async token(i,u,l){const a="POST /app/installations/{installation_id}/access_tokens",f={installation_id:i,
...u},{token:m}=await this.asApp(l).request(a,f);return{token:m,tokenIsNewUntil:Date.now()+xr}}}function je(p){const i=(0,F.b)(p);return(0,P.vu)(p,401)?`${i}. Check APP_ID, the private key and this ma\
chine's clock.`:(0,P.vu)(p,404)?`${i}. Check APP_ID and GITHUB_API_URL, and that the App is installed.`:(0,P.vu)(p,403,422)?`${i}. Check that the App is installed there, with all its permissions.`:i}function Se(p,{
owner:i,name:u},l){return new C.tl(p,{owner:i,repo:u},l)}var Ie=_(58500),ge=_(91939);function jr(p,i,u){const l=Oe(i,u),a=l.findLast(h=>Ce(i,h))??null,f=l.filter(h=>h!==a);if(l.length===0&&Or(p,i,u))return{
cancel:f,check:null};const m=p.cause==="catch-up"?Le(p):(0,ge.B)(p.delivery);return{cancel:f,check:{externalId:(0,z.E5)({subject:i,requestHash:m}),adopt:a}}}function Oe(p,i){return be(p,i).filter(u=>u.
status!=="completed")}function Sr(p,i){const u=be(p,i).at(-1);return u===void 0||!(0,Y.aA)(u)||!Ce(p,u)}function Ir(p){const i=(0,Y.sZ)(p).flatMap(u=>(0,z.Wt)(u.external_id)?.subject??[]);return[...new Map(
i.map(u=>[(0,z.ow)(u),u])).values()]}function Or(p,i,u){const l=be(i,u),a=(0,ge.B)(p.delivery);if(l.some(h=>(0,Y.aA)(h)&&(0,z.Wt)(h.external_id)?.requestHash===a))return!0;const f=l.at(-1),m=f!==void 0&&
(0,Y.aA)(f)?(0,z.Wt)(f.external_id):null;return p.cause==="re-run"||p.cause==="reviewed"||m===null||!(0,z.JK)(m.subject,i)?!1:p.cause==="head"||p.cause==="catch-up"||m.requestHash===Le(p)}function Le(p){
return(0,ge.B)(`catch-up ${p.updatedAt}`)}function be(p,i){return(0,Y.sZ)(i).filter(u=>(0,z.ow)((0,z.Wt)(u.external_id)?.subject??p)===(0,z.ow)(p))}function Ce(p,i){return(0,z.JK)((0,z.Wt)(i.external_id)?.
subject??p,p)}var Lr=_(46298);async function Ue(p,i,u){const a=await p.tryOnce("GET /repos/{owner}/{repo}/pulls/{pull_number}",{pull_number:u.number});if(!a?.head||!a.base)return{subject:u};const f={...u,
target:a.base.ref,isFromFork:(0,qe.t)(a)},m=a.state==="closed";return i.cause==="re-run"?{subject:m?{...f,targetAtClose:a.base.sha}:f}:await Cr(p,i,a)?{subject:{...f,target:u.target}}:a.head.sha!==i.head?
{obsolete:"superseded"}:m?{obsolete:"closed"}:{subject:f}}async function Cr(p,i,u){const l=Date.parse(u.updated_at??"")-Date.parse(i.updatedAt??"");return l!==0&&!Number.isNaN(l)?l<0:u.head.sha===i.head?
i.cause==="retargeted"||i.cause==="reopened":u.head.sha===i.before?!0:(0,Lr.wu)(p,u.head.sha,i.head).then(a=>a===u.head.sha,()=>!0)}function Fe(p){return p.list("GET /repos/{owner}/{repo}/pulls",{state:"\
open"},i=>i.map(({number:u,state:l,updated_at:a,head:f,base:m})=>({number:u,state:l,updated_at:a,head:{ref:f.ref,sha:f.sha},base:{ref:m.ref,sha:m.sha}})))}var ie=_(10075);const Ur=1/4,Fr=500;class Dr{app;queue;backlog;log;stopping;timing;visited=new Set;queued=0;failures=0;constructor(i,u,l,a,f){
this.app=i,this.queue=u,this.backlog=l,this.log=a,this.stopping=f,this.timing={sleep:m=>(0,Ie.setTimeout)(m,void 0,{signal:f})}}async run(){for(let i=1;!this.stopping.aborted;i++){if(this.failures=0,await this.
visitInstallations().catch(u=>{this.failures++,this.logFailure({},u)}),this.stopping.aborted)return;if(this.failures===0)return this.log("info","catch-up finished",{queued:this.queued});if(i===ie.Zs.attempts)
return this.log("error","catch-up given up",{queued:this.queued});await this.timing.sleep((0,ie.a2)(i)).catch(()=>{})}}async visitOrLog(i,u){try{this.stopping.aborted||await u()}catch(l){(0,P.vu)(l,403,
404,410,422,451)||this.failures++,this.logFailure(i,l)}}logFailure(i,u){this.stopping.aborted||this.log("error","catch-up failed",{...i,reason:je(u)})}async visitInstallations(){const i=await this.app.
asApp(this.timing).list("GET /app/installations",{},u=>u);for(const{id:u}of i.filter(l=>!l.suspended_at))await this.visitOrLog({installation:u},()=>this.visitInstallation(u))}async visitInstallation(i){
const u=await this.app.listingToken(i,this.timing),l=await this.app.withToken(u,void 0,this.timing).list("GET /installation/repositories",{},a=>a.repositories.filter(f=>!f.archived&&!f.disabled));for(const a of l.
filter(f=>!this.visited.has(f.id))){const f=this.app.withToken(u,(0,te._M)(a),this.timing);await this.visitOrLog({repository:`${f.name.owner}/${f.name.repo}`},()=>this.visitRepository(f,{installation:{
id:i},repository:a}))}}async visitRepository(i,u){for(const l of await Fe(i)){this.stopping.throwIfAborted();const a=Ae(`catch-up-${(0,ee.randomUUID)()}`,"catch-up",{...u,pull_request:l}),f=await this.
app.ownRuns(i,a.head);if(a.subjects.some(m=>Sr(m,f))){for(;await this.queue.waiting()>=this.backlog*Ur;)await this.timing.sleep(Fr);await this.queue.add(a),this.queued++}}this.visited.add(u.repository.
id)}}var Mr=_(41792);const Hr=2e3;function Br(p,i){const u=i.redisUrl===void 0?"":new URL(i.redisUrl).password,l=[i.secret,u,(0,Mr.unescape)(u)].filter(f=>f!==""),a=(f,m)=>{const h=f==="reason"?l:[];return(0,K.
Hk)(h.reduce((g,E)=>g.replaceAll(E,"[redacted]"),m),Hr)};return(f,m,h={})=>{const g=Object.entries(h).map(([R,O])=>[R,typeof O=="string"?a(R,O):O]),E={time:new Date().toISOString(),level:f,message:m,...Object.
fromEntries(g)};p(`${JSON.stringify(E)}
`)}}var Gr=_(84869);class Kr{work;limits;log;retries;slots;byRepository=new Map;known=new Set;state="open";constructor(i,u,l,a=ie.Zs){this.work=i,this.limits=u,this.log=l,this.retries=a,this.slots=new Gr.
W(u.concurrency)}async add(i){if(!this.known.has(i.delivery)){if(this.state!=="open")throw new Error("The bot is stopping.");if(this.entries().length>=this.limits.backlog)throw new Error("The backlog \
is full.");if((this.byRepository.get(i.repository.id)?.length??0)>=this.limits.backlog/2)throw new Error("This repository fills half of the backlog.");this.remember(i.delivery),this.enqueue({task:i,failures:0})}}async waiting(){
return this.entries().length}async drain(){this.state==="open"&&(this.state="draining");for(const i of this.entries())i.task.cause==="catch-up"&&this.remove(i);for(const i of this.entries())this.resume(
i);for(;this.slots.taken>0;)await this.slots.ended();for(const{task:i}of this.entries())this.giveUp(i)}interrupt(){this.state="interrupted",this.slots.interrupt()}entries(){return[...this.byRepository.
values()].flat()}remember(i){this.known.add(i);for(const u of this.known){if(this.known.size<=ie.K6)break;this.known.delete(u)}}enqueue(i){const u=this.byRepository.get(i.task.repository.id)??[];this.
byRepository.set(i.task.repository.id,u),u.push(i),this.startTasks()}resume(i){i.pause!==void 0&&(clearTimeout(i.pause),i.pause=void 0,this.startTasks())}startTasks(){for(;this.state!=="interrupted"&&
this.slots.taken<this.slots.size;){const i=this.takeNext();if(i===void 0)return;this.slots.occupy(i.task,({signal:u})=>this.work(i.task,u)).then(()=>this.startTasks(),u=>this.failed(i,u))}}takeNext(){
let i;for(const u of this.byRepository.values()){const l=u.find(({task:a,pause:f})=>f===void 0&&this.slots.canStart(a));l&&(!i||this.slots.takenBy(l.task)<this.slots.takenBy(i.task))&&(i=l)}return i!==
void 0&&this.remove(i),i}remove(i){const{id:u}=i.task.repository,l=(this.byRepository.get(u)??[]).filter(a=>a!==i);clearTimeout(i.pause),this.byRepository.delete(u),l.length>0&&this.byRepository.set(u,
l)}failed(i,u){!(u instanceof ie.RC)&&++i.failures<this.retries.attempts&&this.state==="open"?(i.pause=setTimeout(()=>this.resume(i),(0,ie.a2)(i.failures,this.retries)),this.enqueue(i)):(this.giveUp(i.
task),this.startTasks())}giveUp(i){this.known.delete(i.delivery),this.log("error","task given up",(0,te.zZ)(i))}}var zr=_(99146),Yr=_(64683);const De={wholeReport:"For the whole report, run `evidence-\
check check` in a clone.",annotationCap:"the bot's limit",tooLargeToCompare:"If the change is too large for GitHub to compare, split it into smaller pull requests.",baseIsGone:"Add the pull request to\
 the merge queue again.",grantPermission:"Grant that in the App's settings, and accept it where the App is installed.",afterApproval:"The approval starts a new check."};function Me({task:p,token:i,settings:u,
api:l}){const a=`${u.serverUrl}/${l.name.owner}/${l.name.repo}`;return{...i,repositoryUrl:a,defaultBranch:p.repository.defaultBranch,workspace:null,advice:De}}var Wr=_(31421),Vr=_(987);const Xr=/^(?:PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|LD_LIBRARY_PATH|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|CURL_CA_BUNDLE|NODE_(?:OPTIONS|EXTRA_CA_CERTS|USE_\w+)|GIT_\w+)$/i,
Jr=16384,He=process.platform!=="win32",Be=`Leave the largest documents out with "exclude" in ${Vr.aJ}, or ask for a higher`,Zr=Ge,Qr=Ge;async function Ge(p,i,u){const l={...p.job,scratchParent:oe()};try{
return await Pr({...p,job:l,megabytes:i.limits.megabytes,serverPid:process.pid},i,u)}catch(a){return{died:`The bot could not start the check (${a.code??(0,F.b)(a)}). Run it again, or tell whoever runs\
 the bot.`}}finally{await de(l.scratchParent)}}function Pr(p,{launcher:i,env:u,limits:l},a){const f=p.job.scratchParent,m=(0,Wr.spawn)(process.execPath,[`--max-old-space-size=${l.megabytes}`,i,"serve"],
{env:{...Object.fromEntries(Object.entries(u).filter(([h])=>Xr.test(h))),TMPDIR:f,TEMP:f,TMP:f,[W]:"1"},stdio:["ignore","ignore","pipe","ipc"],detached:He,windowsHide:!0});return new Promise((h,g)=>{let E,
R="";const O=I=>{E??=I,Ke(m)},S=setTimeout(()=>O({died:ei(l)}),l.seconds*1e3),L=()=>O({died:"The bot was stopped in the middle of the check. Run it again."});a.addEventListener("abort",L),m.stderr?.on(
"data",I=>{R.length<Jr&&(R+=I)}),m.on("message",I=>O(I)),m.on("error",g),m.on("exit",()=>Ke(m)),m.on("close",(I,V)=>{clearTimeout(S),a.removeEventListener("abort",L),R.includes(X)&&(E??={died:ri(l)}),
h(E??{died:ii(I,V),stderr:R.replaceAll(p.job.token,"[redacted]")})}),m.on("spawn",()=>a.aborted?L():m.send(p,()=>{}))})}function Ke(p){if(p.pid!==void 0)try{He?process.kill(-p.pid,"SIGKILL"):p.kill("S\
IGKILL")}catch{}}function ei({seconds:p}){return`The check was stopped at its time limit of ${(0,K.hS)(p,"second")}. Run it again if GitHub was slow. ${Be} CHECK_TIMEOUT_SECONDS on the bot.`}function ri({
megabytes:p}){return`The check was stopped at its memory limit of ${(0,K.zD)(p)} MB. ${Be} CHECK_MEMORY_MB on the bot.`}function ii(p,i){return`The check's process ${i===null?`exited with status ${p}`:
`was killed by ${i}`} before it had a result. Run it again, or tell whoever runs the bot.`}const ze={firstMs:1e3,maxMs:15e3},_e={conclusion:"cancelled",title:"Superseded",summary:"The pull request cha\
nged before this check had finished, so it has no result. Run it again to get one."};async function ti(p){const i=p.task.subjects.length>0?p.task.subjects:await si(p);i.length===0&&p.log("info","check\
 skipped",{reason:"no pull request has this head"});for(const u of i)await oi(p,u)}async function si({app:p,api:i,task:u}){const l=Ir(await p.ownRuns(i,u.head));return l.length>0?l:(await Fe(i)).filter(
f=>f.head.sha===u.head).map(({number:f,base:m})=>({kind:"pull",number:f,target:m.ref}))}async function oi(p,i){const{app:u,api:l,task:a,settings:f,log:m}=p,h=await u.ownRuns(l,a.head),g=i.kind==="pull"?
await Ue(l,a,i):{subject:i},{cancel:E,check:R}="subject"in g?jr(a,g.subject,h):{cancel:Oe(i,h),check:null};for(const I of E)await(0,Y.Fp)(l,(0,Y.Ru)(I),_e);if(R===null||"obsolete"in g)return m("info",
"check skipped",{reason:"obsolete"in g?g.obsolete:"checked already"});if(p.interrupted.aborted)throw new Error("The task was interrupted before its check began.");const O={name:he,head:a.head,externalId:R.
externalId,appId:f.appId},S=R.adopt===null?await(0,Y.aF)(l,O):(0,Y.Ru)(R.adopt);m("info",R.adopt===null?"check started":"check adopted",{run:S.id});const L={...O,run:S,against:ui(g.subject,a),...Me(p),
fork:pi(g.subject),maxAnnotations:zr.OB,acceptBy:await ni(p,g.subject)?"comment-or-button":void 0};await li(p,g.subject,S,{apiUrl:f.apiUrl,repository:l.name,job:L})}async function ni({app:p,task:i},u){
return u.kind==="pull"&&!u.isFromFork&&!u.targetAtClose&&p.canCommitDecisions(i.installation)}function pi(p){if(!(p.kind!=="pull"||p.isFromFork===!1))return{pullRequest:p.number,isUnsure:p.isFromFork===
void 0}}function ui(p,i){return p.kind==="merge-group"?(0,Yr.lJ)(p.base,p.target):p.targetAtClose?{kind:"ref",name:p.targetAtClose}:{kind:"branch",name:p.target,tipAtEvent:i.targetTip}}async function li(p,i,u,l){
const{api:a,launch:f,interrupted:m,log:h}=p,g=Date.now(),E=new AbortController,R=AbortSignal.any([m,E.signal]),O=new AbortController;i.kind==="pull"&&ai(p,i,O.signal).then(()=>E.abort(),()=>{});const S=await Zr(
l,f,R).finally(()=>O.abort()),L=(Z,U)=>h(U?"warning":"info","check finished",{run:u.id,conclusion:Z,reason:U,ms:Date.now()-g});if("completed"in S){if(!S.completed)throw new Error(S.warnings.join(" "));
return L(S.conclusion,S.warnings.join(" ")||void 0)}if(m.reason==="taken-over")throw new Error("Another process took over.");const I=E.signal.aborted?_e:(0,Y.md)(S.died),V=await(0,Y.Qj)(a,u);if(V.status===
"completed")return L(String(V.conclusion),void 0);await(0,Y.Fp)(a,u,I),L(I.conclusion,I===_e?void 0:`${S.died} ${S.stderr??""}`.trim())}async function ai({app:p,token:i,task:u},l,a){const f=p.withToken(
i,u.repository);for(let m=ze.firstMs;;m=Math.min(m*1.5,ze.maxMs)){await(0,Ie.setTimeout)(m,void 0,{signal:a});const h=await Ue(f,u,l);if(a.throwIfAborted(),"obsolete"in h&&h.obsolete==="superseded")return}}
var di=_(85256),fi=_(9752);async function ci(p){const{app:i,api:u,task:l,settings:a,log:f}=p,m=async g=>{const E=await i.tokenFor(g,l.installation,l.repository).catch(R=>{throw(0,P.vu)(R,422)?new P.e6(
(0,F.b)(R),"refused",403):R});return i.withToken(E,l.repository)},h=await(0,di.L)({api:u,check:{name:he,appId:a.appId},async draft(g){const E={apiUrl:a.apiUrl,repository:u.name,job:{...Me(p),request:g}},
R=await Qr(E,p.launch,p.interrupted);if(p.interrupted.aborted)throw new Error("The task was interrupted before its commit.");return"died"in R?{failure:R.died}:R},committer:()=>m("commit"),grantPermission:De.
grantPermission},l.decision);(h.outcome==="committed"||h.outcome==="unchanged")&&await p.enqueue(mi(l,h.pull)).catch(g=>{f("warning","check not queued",{head:h.pull.head,reason:(0,F.b)(g)})}),await(0,fi.
T)(await m("reply"),l.decision,h),f("info","decision answered",{outcome:h.outcome})}function mi({delivery:p,installation:i,repository:u,decision:l},a){const{head:f,before:m,target:h}=a,g=[{kind:"pull",
number:l.pullRequest,target:h}];return{delivery:`${p}-check`,cause:"head",installation:i,repository:u,head:f,before:m,subjects:g}}function yi(p){return async(i,u)=>{const l=(h,g,E)=>p.log(h,g,{...(0,te.
zZ)(i),...E}),a=(h,g)=>{throw l("error",g?"task refused":"attempt failed",{reason:h}),g?new ie.RC(h):new Error(h)},f=await p.app.tokenFor("check",i.installation,i.repository).catch(h=>a(je(h),(0,P.vu)(
h,403,404,410,422))),m={...p,log:l,token:f,api:p.app.withToken(f,i.repository),interrupted:u};try{await(i.cause==="decision"?ci({...m,task:i}):ti({...m,task:i}))}catch(h){a((0,F.b)(h).replaceAll(f.token,
"[redacted]"),(0,P.vu)(h,403,410))}}}const Ye=["SIGTERM","SIGINT"];async function hi(p,{launcher:i,env:u,write:l,alwaysCatchUp:a}){const{appId:f,redisUrl:m,backlog:h,limits:g}=p;await gi(),(0,vr.setFlagsFromString)(
"--semi-space-growth-factor=1");const E=Br(l,p),R=new Rr(p),S=await bi(yi({app:R,settings:p,launch:{launcher:i,env:u,limits:g},log:E,enqueue:U=>S.add(U)}),p,E),L=ur({appId:f,isSigned:(U,we)=>R.isSigned(
U,we),queue:S,log:E}),I=new AbortController,V=(0,k.once)(I.signal,"abort"),Z=U=>{E("info",I.signal.aborted?"interrupting":"draining",{signal:U}),I.signal.aborted&&(S.interrupt(),process.off(U,Z)),I.abort()};
for(const U of Ye)process.on(U,Z);try{const{address:U,port:we}=await _i(L,p);E("info","listening",{address:U,port:we,queue:m===void 0?"memory":"redis"}),d(),(m===void 0||a)&&new Dr(R,S,h,E,I.signal).run(),
await V,await wi(L)}finally{await S.drain();for(const U of Ye)process.off(U,Z);m!==void 0&&setTimeout(()=>process.exit(),1e3).unref()}E("info","stopped")}async function gi(){await n(oe(),async()=>{}).
catch(({code:p})=>{throw new F.z(`Cannot make a folder in ${(0,K.hD)((0,b.tmpdir)())} (${p}). Set TMPDIR (TEMP on Windows) to where the bot may write.`)}),await(0,w.$Y)({cwd:(0,b.tmpdir)()},["--versio\
n"])}async function bi(p,i,u){if(i.redisUrl===void 0)return new Kr(p,i,u);const{RedisQueue:l}=await Promise.all([_.e(309),_.e(380)]).then(_.bind(_,3993));return new l(p,i.redisUrl,i,u)}async function _i(p,{
port:i,host:u}){try{return await(0,k.once)(p.listen(i,u),"listening"),p.address()}catch(l){const{code:a}=l,f=u===void 0?`port ${i}`:`port ${i} of ${(0,K.hD)(u)}`,m=a==="EADDRINUSE"?"Stop what uses it,\
 or set another PORT.":"Set another HOST or PORT.";throw new F.z(`Cannot listen on ${f} (${a}). ${m}`)}}async function wi(p){const i=setInterval(()=>p.closeIdleConnections(),50),u=setTimeout(()=>p.closeAllConnections(),
5e3);await(0,k.once)(p.close(),"close"),clearInterval(i),clearTimeout(u)}function ki(p,i){const u=new We(p),l={appId:Ai(u),privateKey:Ni(u,i),secret:vi(u),port:u.number("PORT",3e3,[0,65535]),host:u.text(
"HOST"),...Xe(u),redisUrl:Ei(u),concurrency:u.number("CHECK_CONCURRENCY",4,[1,256]),backlog:u.number("CHECK_BACKLOG",2e3,[2,1e5]),limits:{seconds:u.number("CHECK_TIMEOUT_SECONDS",600,[1,3e3]),megabytes:u.
number("CHECK_MEMORY_MB",2048,[128,65536])}};return u.faults.length>0?{faults:u.faults}:l}function qi(p){const i=new We(p),u=Xe(i);if(i.faults.length>0)throw new F.z(i.faults.join(" "));return u}class We{env;faults=[];constructor(i){
this.env=i}text(i){return this.env[i]?.trim()||void 0}number(i,u,[l,a]){const f=this.text(i);return f===void 0?u:/^\d+$/.test(f)&&Number(f)>=l&&Number(f)<=a?Number(f):(this.faults.push(`${i} is ${(0,K.
hD)(f)}. Set it to a whole number from ${l} to ${(0,K.zD)(a)}, or unset it for ${u}.`),u)}webUrl(i){const u=this.text(i);if(u!==void 0){if(/^https?:\/\/[^@?#]+$/i.test(u)&&URL.canParse(u))return new URL(
u);this.faults.push(`${i} is not an https:// or http:// address without a user or a query. Correct it, or unset it.`)}}}function Ai(p){const i=p.text("APP_ID");if(i===void 0||!/^[1-9]\d{0,14}$/.test(i)){
const u=i===void 0?"not set":(0,K.hD)(i);p.faults.push(`APP_ID is ${u}. Set it to the number shown as "App ID" on the App's settings page.`)}return Number(i)}function vi(p){return p.text("WEBHOOK_SECR\
ET")===void 0&&p.faults.push("WEBHOOK_SECRET is not set, so anyone could forge a delivery. Set it to the App's webhook secret."),p.env.WEBHOOK_SECRET??""}function Ni(p,i){const[u,l]=[p.text("PRIVATE_K\
EY"),p.text("PRIVATE_KEY_PATH")],a=m=>(p.faults.push(m),"");if(u!==void 0)return Ve(u)??a("PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file from GitHub, BEGIN and END included.");if(l===
void 0)return a("Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set. Set one to the App's private key, a .pem file.");if(/PRIVATE KEY|^[\w+/=\s]{500}/.test(l))return a("PRIVATE_KEY_PATH holds a key and n\
ot a path. Move it to PRIVATE_KEY.");const f=`PRIVATE_KEY_PATH names ${(0,K.hD)(l)}`;try{return Ve((0,q.readFileSync)((0,G.resolve)(i,l),"utf8"))??a(`${f}, which is not an RSA private key. Name the .p\
em file from GitHub.`)}catch(m){return a(`${f}, which cannot be read (${m.code}). Correct the path.`)}}function Ve(p){const i=p.includes("-----")?p:Buffer.from(p,"base64").toString(),[,u,l]=/-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END /.
exec(i)??[];if(l===void 0)return null;try{const a=Buffer.from(l.replace(/\\+[rn]/g,""),"base64"),f=(0,ee.createPrivateKey)({key:a,format:"der",type:u==="PRIVATE KEY"?"pkcs8":"pkcs1"});return f.asymmetricKeyType===
"rsa"?f.export({type:"pkcs8",format:"pem"}).toString():null}catch{return null}}function Ei(p){const i=p.text("REDIS_URL"),u=i===void 0?null:Ti(i);return u!==null&&p.faults.push(`REDIS_URL ${u}. Correc\
t it, or unset it to queue in memory.`),i}function Ti(p){if(!/^rediss?:\/\/[^/]/.test(p))return"is not a redis:// or rediss:// address";if(!URL.canParse(p)||!xi(p))return"is malformed, as when a passw\
ord holds a %, /, ? or # that is not percent-encoded";const{pathname:i,searchParams:u}=new URL(p);return/^\/?\d*$/.test(i)?[...u.keys()].every(a=>["db","family","protocol"].includes(a))?null:"has an o\
ption other than db, family and protocol":"has a path that is not a database's number"}function xi(p){try{return decodeURIComponent(p),!0}catch{return!1}}function Xe(p){const[i,u]=[p.webUrl("GITHUB_AP\
I_URL"),p.webUrl("GITHUB_SERVER_URL")],l=h=>h.href.replace(/\/+$/,""),a=u??new URL(i?.origin.replace("//api.","//")??"https://github.com"),m=/^github\.com$|\.ghe\.com$/.test(a.hostname)?`https://api.${a.
host}`:`${l(a)}/api/v3`;return{apiUrl:i===void 0?m:l(i),serverUrl:l(a)}}var $i=_(56604);const Ri=async(p,{env:i,cwd:u,launcher:l,print:a,warn:f})=>{if(i[W]!==void 0&&process.send!==void 0)return await t(),
0;const m=ki(i,u);if("faults"in m){for(const h of m.faults.slice(0,-1))f(`evidence-check: ${(0,$i.wh)(h)}
`);throw new F.z(m.faults.at(-1))}return await hi(m,{launcher:l,env:i,write:a,alwaysCatchUp:p.has("catch-up")}),0},ji=(p,{env:i,cwd:u,print:l})=>_r({...qi(i),organization:p.value("org"),webhookUrl:p.value(
"url")??"",output:p.value("output")??"evidence-check.env",cwd:u,print:l})}),92901:(function(ue,D,_){D.V5=B;const k={type:"object",required:["installation","repository","pull_request"],properties:{installation:{
type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,
type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}},default_branch:{
minLength:1,maxLength:1e3,type:["string","null"]}}},before:{maxLength:100,type:["string","null"]},pull_request:{type:"object",required:["number","head","base"],properties:{number:{minimum:1,maximum:9007199254740991,
type:"integer"},updated_at:{maxLength:100,type:["string","null"]},head:{type:"object",required:["sha"],properties:{sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"}}},base:{type:"object",required:[
"ref"],properties:{ref:{minLength:1,maxLength:1e3,type:"string"},sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:["string","null"]}}}}}}},C=new RegExp("^(?!\\.\\.?$)[\\w.-]{1,200}$","u"),H=new RegExp(
"^[0-9a-f]{40}(?:[0-9a-f]{24})?$","u"),A=_(36214).A;function B(d,{instancePath:s="",parentData:W,parentDataProperty:X,rootData:Q=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.
installation===void 0&&(e=n(e,s,"required",k,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",k,d,{missingProperty:"repository"}),o++),d.pull_request===void 0&&(e=n(
e,s,"required",k,d,{missingProperty:"pull_request"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","require\
d",k.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",k.properties.installation.properties.
id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",k.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),
(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",k.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",k.properties.installation,t),o++}
if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",k.properties.repository,t,{missingProperty:"id"}),o++),t.name===
void 0&&(e=n(e,s+"/repository","required",k.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",k.properties.repository,t,{missingProperty:"owner"}),
o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",k.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/repository/id","maximum",k.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",k.properties.
repository.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?C.test(r)||(e=n(e,s+"/repository/name","pattern",k.properties.repository.properties.name,
r),o++):(e=n(e,s+"/repository/name","type",k.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+
"/repository/owner","required",k.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?C.test(c)||(e=n(e,s+"/repository/owner/logi\
n","pattern",k.properties.repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",k.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+
"/repository/owner","type",k.properties.repository.properties.owner,r),o++}if(t.default_branch!==void 0){let r=t.default_branch;typeof r!="string"&&r!==null&&(e=n(e,s+"/repository/default_branch","typ\
e",k.properties.repository.properties.default_branch,r),o++),typeof r=="string"&&(A(r)>1e3&&(e=n(e,s+"/repository/default_branch","maxLength",k.properties.repository.properties.default_branch,r,{limit:1e3}),
o++),A(r)<1&&(e=n(e,s+"/repository/default_branch","minLength",k.properties.repository.properties.default_branch,r,{limit:1}),o++))}}else e=n(e,s+"/repository","type",k.properties.repository,t),o++}if(d.
before!==void 0){let t=d.before;typeof t!="string"&&t!==null&&(e=n(e,s+"/before","type",k.properties.before,t),o++),typeof t=="string"&&A(t)>100&&(e=n(e,s+"/before","maxLength",k.properties.before,t,{
limit:100}),o++)}if(d.pull_request!==void 0){let t=d.pull_request;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.number===void 0&&(e=n(e,s+"/pull_request","required",k.properties.pull_request,t,{missingProperty:"\
number"}),o++),t.head===void 0&&(e=n(e,s+"/pull_request","required",k.properties.pull_request,t,{missingProperty:"head"}),o++),t.base===void 0&&(e=n(e,s+"/pull_request","required",k.properties.pull_request,
t,{missingProperty:"base"}),o++),t.number!==void 0){let r=t.number;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/pull_request/number","type",k.properties.pull_request.properties.number,
r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/pull_request/number","maximum",k.properties.pull_request.properties.number,r,{comparison:"<=",limit:9007199254740991}),
o++),(r<1||isNaN(r))&&(e=n(e,s+"/pull_request/number","minimum",k.properties.pull_request.properties.number,r,{comparison:">=",limit:1}),o++))}if(t.updated_at!==void 0){let r=t.updated_at;typeof r!="s\
tring"&&r!==null&&(e=n(e,s+"/pull_request/updated_at","type",k.properties.pull_request.properties.updated_at,r),o++),typeof r=="string"&&A(r)>100&&(e=n(e,s+"/pull_request/updated_at","maxLength",k.properties.
pull_request.properties.updated_at,r,{limit:100}),o++)}if(t.head!==void 0){let r=t.head;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.sha===void 0&&(e=n(e,s+"/pull_request/head","required",k.properties.
pull_request.properties.head,r,{missingProperty:"sha"}),o++),r.sha!==void 0){let c=r.sha;typeof c=="string"?H.test(c)||(e=n(e,s+"/pull_request/head/sha","pattern",k.properties.pull_request.properties.
head.properties.sha,c),o++):(e=n(e,s+"/pull_request/head/sha","type",k.properties.pull_request.properties.head.properties.sha,c),o++)}}else e=n(e,s+"/pull_request/head","type",k.properties.pull_request.
properties.head,r),o++}if(t.base!==void 0){let r=t.base;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.ref===void 0&&(e=n(e,s+"/pull_request/base","required",k.properties.pull_request.properties.base,
r,{missingProperty:"ref"}),o++),r.ref!==void 0){let c=r.ref;typeof c=="string"?(A(c)>1e3&&(e=n(e,s+"/pull_request/base/ref","maxLength",k.properties.pull_request.properties.base.properties.ref,c,{limit:1e3}),
o++),A(c)<1&&(e=n(e,s+"/pull_request/base/ref","minLength",k.properties.pull_request.properties.base.properties.ref,c,{limit:1}),o++)):(e=n(e,s+"/pull_request/base/ref","type",k.properties.pull_request.
properties.base.properties.ref,c),o++)}if(r.sha!==void 0){let c=r.sha;typeof c!="string"&&c!==null&&(e=n(e,s+"/pull_request/base/sha","type",k.properties.pull_request.properties.base.properties.sha,c),
o++),typeof c=="string"&&(H.test(c)||(e=n(e,s+"/pull_request/base/sha","pattern",k.properties.pull_request.properties.base.properties.sha,c),o++))}}else e=n(e,s+"/pull_request/base","type",k.properties.
pull_request.properties.base,r),o++}}else e=n(e,s+"/pull_request","type",k.properties.pull_request,t),o++}}else e=n(e,s,"type",k,d),o++;return B.errors=e,o===0}D.gR=M;const x={type:"object",required:[
"installation","repository","merge_group"],properties:{installation:{type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:[
"id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{
login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}},default_branch:{minLength:1,maxLength:1e3,type:["string","null"]}}},merge_group:{type:"object",required:["head_sha","base_sha"],properties:{
head_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},base_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},base_ref:{minLength:1,maxLength:1e3,type:["string","null"]}}}}};function M(d,{
instancePath:s="",parentData:W,parentDataProperty:X,rootData:Q=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",x,d,{missingProperty:"\
installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",x,d,{missingProperty:"repository"}),o++),d.merge_group===void 0&&(e=n(e,s,"required",x,d,{missingProperty:"merge_group"}),o++),d.installation!==
void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",x.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){
let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",x.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||
isNaN(r))&&(e=n(e,s+"/installation/id","maximum",x.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",x.properties.
installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",x.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&
!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",x.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",x.properties.repository,
t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",x.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",x.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",x.
properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",x.properties.repository.properties.id,r,{comparison:">=",limit:1}),
o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?C.test(r)||(e=n(e,s+"/repository/name","pattern",x.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",x.properties.
repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",x.properties.repository.
properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?C.test(c)||(e=n(e,s+"/repository/owner/login","pattern",x.properties.repository.properties.owner.properties.
login,c),o++):(e=n(e,s+"/repository/owner/login","type",x.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",x.properties.repository.properties.owner,
r),o++}if(t.default_branch!==void 0){let r=t.default_branch;typeof r!="string"&&r!==null&&(e=n(e,s+"/repository/default_branch","type",x.properties.repository.properties.default_branch,r),o++),typeof r==
"string"&&(A(r)>1e3&&(e=n(e,s+"/repository/default_branch","maxLength",x.properties.repository.properties.default_branch,r,{limit:1e3}),o++),A(r)<1&&(e=n(e,s+"/repository/default_branch","minLength",x.
properties.repository.properties.default_branch,r,{limit:1}),o++))}}else e=n(e,s+"/repository","type",x.properties.repository,t),o++}if(d.merge_group!==void 0){let t=d.merge_group;if(t&&typeof t=="obj\
ect"&&!Array.isArray(t)){if(t.head_sha===void 0&&(e=n(e,s+"/merge_group","required",x.properties.merge_group,t,{missingProperty:"head_sha"}),o++),t.base_sha===void 0&&(e=n(e,s+"/merge_group","required",
x.properties.merge_group,t,{missingProperty:"base_sha"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?H.test(r)||(e=n(e,s+"/merge_group/head_sha","pattern",x.properties.merge_group.properties.
head_sha,r),o++):(e=n(e,s+"/merge_group/head_sha","type",x.properties.merge_group.properties.head_sha,r),o++)}if(t.base_sha!==void 0){let r=t.base_sha;typeof r=="string"?H.test(r)||(e=n(e,s+"/merge_gr\
oup/base_sha","pattern",x.properties.merge_group.properties.base_sha,r),o++):(e=n(e,s+"/merge_group/base_sha","type",x.properties.merge_group.properties.base_sha,r),o++)}if(t.base_ref!==void 0){let r=t.
base_ref;typeof r!="string"&&r!==null&&(e=n(e,s+"/merge_group/base_ref","type",x.properties.merge_group.properties.base_ref,r),o++),typeof r=="string"&&(A(r)>1e3&&(e=n(e,s+"/merge_group/base_ref","max\
Length",x.properties.merge_group.properties.base_ref,r,{limit:1e3}),o++),A(r)<1&&(e=n(e,s+"/merge_group/base_ref","minLength",x.properties.merge_group.properties.base_ref,r,{limit:1}),o++))}}else e=n(
e,s+"/merge_group","type",x.properties.merge_group,t),o++}}else e=n(e,s,"type",x,d),o++;return M.errors=e,o===0}D.k=le;const v={type:"object",required:["installation","repository","check_run"],properties:{
installation:{type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,
type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}},default_branch:{
minLength:1,maxLength:1e3,type:["string","null"]}}},check_run:{type:"object",required:["head_sha"],properties:{head_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},external_id:{type:["st\
ring","null"]},app:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},pull_requests:{type:["array","null"],items:{type:"object",required:["num\
ber"],properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"},base:{type:["object","null"],properties:{ref:{minLength:1,maxLength:1e3,type:["string","null"]},repo:{type:["object","null"],
required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}}}}}}}}}}};function le(d,{instancePath:s="",parentData:W,parentDataProperty:X,rootData:Q=d}={}){let e=null,o=0;if(d&&
typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",v,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",v,d,{missingProperty:"repos\
itory"}),o++),d.check_run===void 0&&(e=n(e,s,"required",v,d,{missingProperty:"check_run"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&
(e=n(e,s+"/installation","required",v.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","\
type",v.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",v.properties.installation.properties.id,r,
{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",v.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/install\
ation","type",v.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",v.properties.
repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",v.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",
v.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",v.properties.repository.properties.
id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",v.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),
(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",v.properties.repository.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?C.test(r)||(e=n(e,s+"/\
repository/name","pattern",v.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",v.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r==
"object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",v.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c==
"string"?C.test(c)||(e=n(e,s+"/repository/owner/login","pattern",v.properties.repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",v.properties.repository.properties.
owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",v.properties.repository.properties.owner,r),o++}if(t.default_branch!==void 0){let r=t.default_branch;typeof r!="string"&&r!==null&&
(e=n(e,s+"/repository/default_branch","type",v.properties.repository.properties.default_branch,r),o++),typeof r=="string"&&(A(r)>1e3&&(e=n(e,s+"/repository/default_branch","maxLength",v.properties.repository.
properties.default_branch,r,{limit:1e3}),o++),A(r)<1&&(e=n(e,s+"/repository/default_branch","minLength",v.properties.repository.properties.default_branch,r,{limit:1}),o++))}}else e=n(e,s+"/repository",
"type",v.properties.repository,t),o++}if(d.check_run!==void 0){let t=d.check_run;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.head_sha===void 0&&(e=n(e,s+"/check_run","required",v.properties.check_run,
t,{missingProperty:"head_sha"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?H.test(r)||(e=n(e,s+"/check_run/head_sha","pattern",v.properties.check_run.properties.head_sha,r),o++):(e=
n(e,s+"/check_run/head_sha","type",v.properties.check_run.properties.head_sha,r),o++)}if(t.external_id!==void 0){let r=t.external_id;typeof r!="string"&&r!==null&&(e=n(e,s+"/check_run/external_id","ty\
pe",v.properties.check_run.properties.external_id,r),o++)}if(t.app!==void 0){let r=t.app;if(!(r&&typeof r=="object"&&!Array.isArray(r))&&r!==null&&(e=n(e,s+"/check_run/app","type",v.properties.check_run.
properties.app,r),o++),r&&typeof r=="object"&&!Array.isArray(r)&&(r.id===void 0&&(e=n(e,s+"/check_run/app","required",v.properties.check_run.properties.app,r,{missingProperty:"id"}),o++),r.id!==void 0)){
let c=r.id;typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)||(e=n(e,s+"/check_run/app/id","type",v.properties.check_run.properties.app.properties.id,c),o++),typeof c=="number"&&isFinite(c)&&((c>9007199254740991||
isNaN(c))&&(e=n(e,s+"/check_run/app/id","maximum",v.properties.check_run.properties.app.properties.id,c,{comparison:"<=",limit:9007199254740991}),o++),(c<1||isNaN(c))&&(e=n(e,s+"/check_run/app/id","mi\
nimum",v.properties.check_run.properties.app.properties.id,c,{comparison:">=",limit:1}),o++))}}if(t.pull_requests!==void 0){let r=t.pull_requests;if(!Array.isArray(r)&&r!==null&&(e=n(e,s+"/check_run/p\
ull_requests","type",v.properties.check_run.properties.pull_requests,r),o++),Array.isArray(r)){const c=r.length;for(let q=0;q<c;q++){let j=r[q];if(j&&typeof j=="object"&&!Array.isArray(j)){if(j.number===
void 0&&(e=n(e,s+"/check_run/pull_requests/"+q,"required",v.properties.check_run.properties.pull_requests.items,j,{missingProperty:"number"}),o++),j.number!==void 0){let y=j.number;typeof y=="number"&&
!(y%1)&&!isNaN(y)&&isFinite(y)||(e=n(e,s+"/check_run/pull_requests/"+q+"/number","type",v.properties.check_run.properties.pull_requests.items.properties.number,y),o++),typeof y=="number"&&isFinite(y)&&
((y>9007199254740991||isNaN(y))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","maximum",v.properties.check_run.properties.pull_requests.items.properties.number,y,{comparison:"<=",limit:9007199254740991}),
o++),(y<1||isNaN(y))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","minimum",v.properties.check_run.properties.pull_requests.items.properties.number,y,{comparison:">=",limit:1}),o++))}if(j.base!==
void 0){let y=j.base;if(!(y&&typeof y=="object"&&!Array.isArray(y))&&y!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base","type",v.properties.check_run.properties.pull_requests.items.properties.base,
y),o++),y&&typeof y=="object"&&!Array.isArray(y)){if(y.ref!==void 0){let w=y.ref;typeof w!="string"&&w!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","type",v.properties.check_run.properties.
pull_requests.items.properties.base.properties.ref,w),o++),typeof w=="string"&&(A(w)>1e3&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","maxLength",v.properties.check_run.properties.pull_requests.
items.properties.base.properties.ref,w,{limit:1e3}),o++),A(w)<1&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","minLength",v.properties.check_run.properties.pull_requests.items.properties.base.properties.
ref,w,{limit:1}),o++))}if(y.repo!==void 0){let w=y.repo;if(!(w&&typeof w=="object"&&!Array.isArray(w))&&w!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo","type",v.properties.check_run.properties.
pull_requests.items.properties.base.properties.repo,w),o++),w&&typeof w=="object"&&!Array.isArray(w)&&(w.id===void 0&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo","required",v.properties.check_run.
properties.pull_requests.items.properties.base.properties.repo,w,{missingProperty:"id"}),o++),w.id!==void 0)){let $=w.id;typeof $=="number"&&!($%1)&&!isNaN($)&&isFinite($)||(e=n(e,s+"/check_run/pull_r\
equests/"+q+"/base/repo/id","type",v.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,$),o++),typeof $=="number"&&isFinite($)&&(($>9007199254740991||isNaN(
$))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","maximum",v.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,$,{comparison:"<=",limit:9007199254740991}),
o++),($<1||isNaN($))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","minimum",v.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,$,{comparison:"\
>=",limit:1}),o++))}}}}}else e=n(e,s+"/check_run/pull_requests/"+q,"type",v.properties.check_run.properties.pull_requests.items,j),o++}}}}else e=n(e,s+"/check_run","type",v.properties.check_run,t),o++}}else
e=n(e,s,"type",v,d),o++;return le.errors=e,o===0}D.Mz=re;const T={type:"object",required:["installation","repository","sender","issue","comment"],properties:{installation:{type:"object",required:["id"],
properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"\
^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}},default_branch:{minLength:1,maxLength:1e3,
type:["string","null"]}}},sender:{type:"object",required:["login"],properties:{login:{pattern:"^\\w[\\w.-]{0,99}(?:\\[bot\\])?$",type:"string"}}},issue:{type:"object",required:["number"],properties:{number:{
minimum:1,maximum:9007199254740991,type:"integer"}}},comment:{type:"object",required:["id","created_at"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},created_at:{maxLength:100,type:"\
string"}}}}},ee=new RegExp("^\\w[\\w.-]{0,99}(?:\\[bot\\])?$","u");function re(d,{instancePath:s="",parentData:W,parentDataProperty:X,rootData:Q=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.
isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"repository"}),o++),d.sender===void 0&&
(e=n(e,s,"required",T,d,{missingProperty:"sender"}),o++),d.issue===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"issue"}),o++),d.comment===void 0&&(e=n(e,s,"required",T,d,{missingProperty:"comment"}),
o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",T.properties.installation,t,{missingProperty:"id"}),
o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",T.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>
9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",T.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id",
"minimum",T.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/installation","type",T.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;
if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",T.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","require\
d",T.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",T.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",T.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/re\
pository/id","maximum",T.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",T.properties.repository.properties.id,
r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?C.test(r)||(e=n(e,s+"/repository/name","pattern",T.properties.repository.properties.name,r),o++):(e=n(e,s+"/repos\
itory/name","type",T.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","re\
quired",T.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?C.test(c)||(e=n(e,s+"/repository/owner/login","pattern",T.properties.
repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",T.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",
T.properties.repository.properties.owner,r),o++}if(t.default_branch!==void 0){let r=t.default_branch;typeof r!="string"&&r!==null&&(e=n(e,s+"/repository/default_branch","type",T.properties.repository.
properties.default_branch,r),o++),typeof r=="string"&&(A(r)>1e3&&(e=n(e,s+"/repository/default_branch","maxLength",T.properties.repository.properties.default_branch,r,{limit:1e3}),o++),A(r)<1&&(e=n(e,
s+"/repository/default_branch","minLength",T.properties.repository.properties.default_branch,r,{limit:1}),o++))}}else e=n(e,s+"/repository","type",T.properties.repository,t),o++}if(d.sender!==void 0){
let t=d.sender;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.login===void 0&&(e=n(e,s+"/sender","required",T.properties.sender,t,{missingProperty:"login"}),o++),t.login!==void 0){let r=t.login;typeof r==
"string"?ee.test(r)||(e=n(e,s+"/sender/login","pattern",T.properties.sender.properties.login,r),o++):(e=n(e,s+"/sender/login","type",T.properties.sender.properties.login,r),o++)}}else e=n(e,s+"/sender",
"type",T.properties.sender,t),o++}if(d.issue!==void 0){let t=d.issue;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.number===void 0&&(e=n(e,s+"/issue","required",T.properties.issue,t,{missingProperty:"\
number"}),o++),t.number!==void 0){let r=t.number;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/issue/number","type",T.properties.issue.properties.number,r),o++),typeof r=="number"&&isFinite(
r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/issue/number","maximum",T.properties.issue.properties.number,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/issue/number",
"minimum",T.properties.issue.properties.number,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/issue","type",T.properties.issue,t),o++}if(d.comment!==void 0){let t=d.comment;if(t&&typeof t=="object"&&
!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/comment","required",T.properties.comment,t,{missingProperty:"id"}),o++),t.created_at===void 0&&(e=n(e,s+"/comment","required",T.properties.comment,t,{missingProperty:"\
created_at"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/comment/id","type",T.properties.comment.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&
((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/comment/id","maximum",T.properties.comment.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/comment/id","minimum",
T.properties.comment.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.created_at!==void 0){let r=t.created_at;typeof r=="string"?A(r)>100&&(e=n(e,s+"/comment/created_at","maxLength",T.properties.
comment.properties.created_at,r,{limit:100}),o++):(e=n(e,s+"/comment/created_at","type",T.properties.comment.properties.created_at,r),o++)}}else e=n(e,s+"/comment","type",T.properties.comment,t),o++}}else
e=n(e,s,"type",T,d),o++;return re.errors=e,o===0}D.ZO=G;const b={type:"object",required:["installation","repository","sender","requested_action","check_run"],properties:{installation:{type:"object",required:[
"id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owner"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{
pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}},default_branch:{minLength:1,maxLength:1e3,
type:["string","null"]}}},sender:{type:"object",required:["login"],properties:{login:{pattern:"^\\w[\\w.-]{0,99}(?:\\[bot\\])?$",type:"string"}}},requested_action:{type:"object",required:["identifier"],
properties:{identifier:{type:"string"}}},check_run:{type:"object",required:["head_sha","id"],properties:{head_sha:{pattern:"^[0-9a-f]{40}(?:[0-9a-f]{24})?$",type:"string"},external_id:{type:["string",
"null"]},app:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},pull_requests:{type:["array","null"],items:{type:"object",required:["number"],
properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"},base:{type:["object","null"],properties:{ref:{minLength:1,maxLength:1e3,type:["string","null"]},repo:{type:["object","null"],required:[
"id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}}}}}}},id:{minimum:1,maximum:9007199254740991,type:"integer"}}}}};function G(d,{instancePath:s="",parentData:W,parentDataProperty:X,
rootData:Q=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",b,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,
"required",b,d,{missingProperty:"repository"}),o++),d.sender===void 0&&(e=n(e,s,"required",b,d,{missingProperty:"sender"}),o++),d.requested_action===void 0&&(e=n(e,s,"required",b,d,{missingProperty:"r\
equested_action"}),o++),d.check_run===void 0&&(e=n(e,s,"required",b,d,{missingProperty:"check_run"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.
id===void 0&&(e=n(e,s+"/installation","required",b.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/insta\
llation/id","type",b.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maximum",b.properties.installation.properties.
id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",b.properties.installation.properties.id,r,{comparison:">=",limit:1}),o++))}}else e=n(e,s+"/in\
stallation","type",b.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/repository","required",b.properties.
repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",b.properties.repository,t,{missingProperty:"name"}),o++),t.owner===void 0&&(e=n(e,s+"/repository","required",
b.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/id","type",b.properties.repository.properties.
id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",b.properties.repository.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),
(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",b.properties.repository.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.name;typeof r=="string"?C.test(r)||(e=n(e,s+"/\
repository/name","pattern",b.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",b.properties.repository.properties.name,r),o++)}if(t.owner!==void 0){let r=t.owner;if(r&&typeof r==
"object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",b.properties.repository.properties.owner,r,{missingProperty:"login"}),o++),r.login!==void 0){let c=r.login;typeof c==
"string"?C.test(c)||(e=n(e,s+"/repository/owner/login","pattern",b.properties.repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/repository/owner/login","type",b.properties.repository.properties.
owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",b.properties.repository.properties.owner,r),o++}if(t.default_branch!==void 0){let r=t.default_branch;typeof r!="string"&&r!==null&&
(e=n(e,s+"/repository/default_branch","type",b.properties.repository.properties.default_branch,r),o++),typeof r=="string"&&(A(r)>1e3&&(e=n(e,s+"/repository/default_branch","maxLength",b.properties.repository.
properties.default_branch,r,{limit:1e3}),o++),A(r)<1&&(e=n(e,s+"/repository/default_branch","minLength",b.properties.repository.properties.default_branch,r,{limit:1}),o++))}}else e=n(e,s+"/repository",
"type",b.properties.repository,t),o++}if(d.sender!==void 0){let t=d.sender;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.login===void 0&&(e=n(e,s+"/sender","required",b.properties.sender,t,{missingProperty:"\
login"}),o++),t.login!==void 0){let r=t.login;typeof r=="string"?ee.test(r)||(e=n(e,s+"/sender/login","pattern",b.properties.sender.properties.login,r),o++):(e=n(e,s+"/sender/login","type",b.properties.
sender.properties.login,r),o++)}}else e=n(e,s+"/sender","type",b.properties.sender,t),o++}if(d.requested_action!==void 0){let t=d.requested_action;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.identifier===
void 0&&(e=n(e,s+"/requested_action","required",b.properties.requested_action,t,{missingProperty:"identifier"}),o++),t.identifier!==void 0){let r=t.identifier;typeof r!="string"&&(e=n(e,s+"/requested_\
action/identifier","type",b.properties.requested_action.properties.identifier,r),o++)}}else e=n(e,s+"/requested_action","type",b.properties.requested_action,t),o++}if(d.check_run!==void 0){let t=d.check_run;
if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.head_sha===void 0&&(e=n(e,s+"/check_run","required",b.properties.check_run,t,{missingProperty:"head_sha"}),o++),t.id===void 0&&(e=n(e,s+"/check_run","\
required",b.properties.check_run,t,{missingProperty:"id"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?H.test(r)||(e=n(e,s+"/check_run/head_sha","pattern",b.properties.check_run.properties.
head_sha,r),o++):(e=n(e,s+"/check_run/head_sha","type",b.properties.check_run.properties.head_sha,r),o++)}if(t.external_id!==void 0){let r=t.external_id;typeof r!="string"&&r!==null&&(e=n(e,s+"/check_\
run/external_id","type",b.properties.check_run.properties.external_id,r),o++)}if(t.app!==void 0){let r=t.app;if(!(r&&typeof r=="object"&&!Array.isArray(r))&&r!==null&&(e=n(e,s+"/check_run/app","type",
b.properties.check_run.properties.app,r),o++),r&&typeof r=="object"&&!Array.isArray(r)&&(r.id===void 0&&(e=n(e,s+"/check_run/app","required",b.properties.check_run.properties.app,r,{missingProperty:"i\
d"}),o++),r.id!==void 0)){let c=r.id;typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)||(e=n(e,s+"/check_run/app/id","type",b.properties.check_run.properties.app.properties.id,c),o++),typeof c=="numb\
er"&&isFinite(c)&&((c>9007199254740991||isNaN(c))&&(e=n(e,s+"/check_run/app/id","maximum",b.properties.check_run.properties.app.properties.id,c,{comparison:"<=",limit:9007199254740991}),o++),(c<1||isNaN(
c))&&(e=n(e,s+"/check_run/app/id","minimum",b.properties.check_run.properties.app.properties.id,c,{comparison:">=",limit:1}),o++))}}if(t.pull_requests!==void 0){let r=t.pull_requests;if(!Array.isArray(
r)&&r!==null&&(e=n(e,s+"/check_run/pull_requests","type",b.properties.check_run.properties.pull_requests,r),o++),Array.isArray(r)){const c=r.length;for(let q=0;q<c;q++){let j=r[q];if(j&&typeof j=="obj\
ect"&&!Array.isArray(j)){if(j.number===void 0&&(e=n(e,s+"/check_run/pull_requests/"+q,"required",b.properties.check_run.properties.pull_requests.items,j,{missingProperty:"number"}),o++),j.number!==void 0){
let y=j.number;typeof y=="number"&&!(y%1)&&!isNaN(y)&&isFinite(y)||(e=n(e,s+"/check_run/pull_requests/"+q+"/number","type",b.properties.check_run.properties.pull_requests.items.properties.number,y),o++),
typeof y=="number"&&isFinite(y)&&((y>9007199254740991||isNaN(y))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","maximum",b.properties.check_run.properties.pull_requests.items.properties.number,y,{
comparison:"<=",limit:9007199254740991}),o++),(y<1||isNaN(y))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/number","minimum",b.properties.check_run.properties.pull_requests.items.properties.number,y,{comparison:"\
>=",limit:1}),o++))}if(j.base!==void 0){let y=j.base;if(!(y&&typeof y=="object"&&!Array.isArray(y))&&y!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base","type",b.properties.check_run.properties.pull_requests.
items.properties.base,y),o++),y&&typeof y=="object"&&!Array.isArray(y)){if(y.ref!==void 0){let w=y.ref;typeof w!="string"&&w!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","type",b.properties.
check_run.properties.pull_requests.items.properties.base.properties.ref,w),o++),typeof w=="string"&&(A(w)>1e3&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","maxLength",b.properties.check_run.properties.
pull_requests.items.properties.base.properties.ref,w,{limit:1e3}),o++),A(w)<1&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/ref","minLength",b.properties.check_run.properties.pull_requests.items.properties.
base.properties.ref,w,{limit:1}),o++))}if(y.repo!==void 0){let w=y.repo;if(!(w&&typeof w=="object"&&!Array.isArray(w))&&w!==null&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo","type",b.properties.
check_run.properties.pull_requests.items.properties.base.properties.repo,w),o++),w&&typeof w=="object"&&!Array.isArray(w)&&(w.id===void 0&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo","required",
b.properties.check_run.properties.pull_requests.items.properties.base.properties.repo,w,{missingProperty:"id"}),o++),w.id!==void 0)){let $=w.id;typeof $=="number"&&!($%1)&&!isNaN($)&&isFinite($)||(e=n(
e,s+"/check_run/pull_requests/"+q+"/base/repo/id","type",b.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,$),o++),typeof $=="number"&&isFinite($)&&(($>
9007199254740991||isNaN($))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","maximum",b.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.properties.id,$,{comparison:"\
<=",limit:9007199254740991}),o++),($<1||isNaN($))&&(e=n(e,s+"/check_run/pull_requests/"+q+"/base/repo/id","minimum",b.properties.check_run.properties.pull_requests.items.properties.base.properties.repo.
properties.id,$,{comparison:">=",limit:1}),o++))}}}}}else e=n(e,s+"/check_run/pull_requests/"+q,"type",b.properties.check_run.properties.pull_requests.items,j),o++}}}if(t.id!==void 0){let r=t.id;typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/check_run/id","type",b.properties.check_run.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/chec\
k_run/id","maximum",b.properties.check_run.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/check_run/id","minimum",b.properties.check_run.properties.id,r,{comparison:"\
>=",limit:1}),o++))}}else e=n(e,s+"/check_run","type",b.properties.check_run,t),o++}}else e=n(e,s,"type",b,d),o++;return G.errors=e,o===0}D.lo=ae;const N={type:"object",required:["installation","repos\
itory","check_suite"],properties:{installation:{type:"object",required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},repository:{type:"object",required:["id","name","owne\
r"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"},name:{pattern:"^(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"},owner:{type:"object",required:["login"],properties:{login:{pattern:"^\
(?!\\.\\.?$)[\\w.-]{1,200}$",type:"string"}}},default_branch:{minLength:1,maxLength:1e3,type:["string","null"]}}},check_suite:{type:"object",required:["head_sha"],properties:{head_sha:{pattern:"^[0-9a\
-f]{40}(?:[0-9a-f]{24})?$",type:"string"},external_id:{type:["string","null"]},app:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}},pull_requests:{
type:["array","null"],items:{type:"object",required:["number"],properties:{number:{minimum:1,maximum:9007199254740991,type:"integer"},base:{type:["object","null"],properties:{ref:{minLength:1,maxLength:1e3,
type:["string","null"]},repo:{type:["object","null"],required:["id"],properties:{id:{minimum:1,maximum:9007199254740991,type:"integer"}}}}}}}}}}}};function ae(d,{instancePath:s="",parentData:W,parentDataProperty:X,
rootData:Q=d}={}){let e=null,o=0;if(d&&typeof d=="object"&&!Array.isArray(d)){if(d.installation===void 0&&(e=n(e,s,"required",N,d,{missingProperty:"installation"}),o++),d.repository===void 0&&(e=n(e,s,
"required",N,d,{missingProperty:"repository"}),o++),d.check_suite===void 0&&(e=n(e,s,"required",N,d,{missingProperty:"check_suite"}),o++),d.installation!==void 0){let t=d.installation;if(t&&typeof t==
"object"&&!Array.isArray(t)){if(t.id===void 0&&(e=n(e,s+"/installation","required",N.properties.installation,t,{missingProperty:"id"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r)||(e=n(e,s+"/installation/id","type",N.properties.installation.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/installation/id","maxim\
um",N.properties.installation.properties.id,r,{comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/installation/id","minimum",N.properties.installation.properties.id,r,{comparison:"\
>=",limit:1}),o++))}}else e=n(e,s+"/installation","type",N.properties.installation,t),o++}if(d.repository!==void 0){let t=d.repository;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.id===void 0&&(e=
n(e,s+"/repository","required",N.properties.repository,t,{missingProperty:"id"}),o++),t.name===void 0&&(e=n(e,s+"/repository","required",N.properties.repository,t,{missingProperty:"name"}),o++),t.owner===
void 0&&(e=n(e,s+"/repository","required",N.properties.repository,t,{missingProperty:"owner"}),o++),t.id!==void 0){let r=t.id;typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r)||(e=n(e,s+"/repository/\
id","type",N.properties.repository.properties.id,r),o++),typeof r=="number"&&isFinite(r)&&((r>9007199254740991||isNaN(r))&&(e=n(e,s+"/repository/id","maximum",N.properties.repository.properties.id,r,{
comparison:"<=",limit:9007199254740991}),o++),(r<1||isNaN(r))&&(e=n(e,s+"/repository/id","minimum",N.properties.repository.properties.id,r,{comparison:">=",limit:1}),o++))}if(t.name!==void 0){let r=t.
name;typeof r=="string"?C.test(r)||(e=n(e,s+"/repository/name","pattern",N.properties.repository.properties.name,r),o++):(e=n(e,s+"/repository/name","type",N.properties.repository.properties.name,r),o++)}
if(t.owner!==void 0){let r=t.owner;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.login===void 0&&(e=n(e,s+"/repository/owner","required",N.properties.repository.properties.owner,r,{missingProperty:"\
login"}),o++),r.login!==void 0){let c=r.login;typeof c=="string"?C.test(c)||(e=n(e,s+"/repository/owner/login","pattern",N.properties.repository.properties.owner.properties.login,c),o++):(e=n(e,s+"/re\
pository/owner/login","type",N.properties.repository.properties.owner.properties.login,c),o++)}}else e=n(e,s+"/repository/owner","type",N.properties.repository.properties.owner,r),o++}if(t.default_branch!==
void 0){let r=t.default_branch;typeof r!="string"&&r!==null&&(e=n(e,s+"/repository/default_branch","type",N.properties.repository.properties.default_branch,r),o++),typeof r=="string"&&(A(r)>1e3&&(e=n(
e,s+"/repository/default_branch","maxLength",N.properties.repository.properties.default_branch,r,{limit:1e3}),o++),A(r)<1&&(e=n(e,s+"/repository/default_branch","minLength",N.properties.repository.properties.
default_branch,r,{limit:1}),o++))}}else e=n(e,s+"/repository","type",N.properties.repository,t),o++}if(d.check_suite!==void 0){let t=d.check_suite;if(t&&typeof t=="object"&&!Array.isArray(t)){if(t.head_sha===
void 0&&(e=n(e,s+"/check_suite","required",N.properties.check_suite,t,{missingProperty:"head_sha"}),o++),t.head_sha!==void 0){let r=t.head_sha;typeof r=="string"?H.test(r)||(e=n(e,s+"/check_suite/head\
_sha","pattern",N.properties.check_suite.properties.head_sha,r),o++):(e=n(e,s+"/check_suite/head_sha","type",N.properties.check_suite.properties.head_sha,r),o++)}if(t.external_id!==void 0){let r=t.external_id;
typeof r!="string"&&r!==null&&(e=n(e,s+"/check_suite/external_id","type",N.properties.check_suite.properties.external_id,r),o++)}if(t.app!==void 0){let r=t.app;if(!(r&&typeof r=="object"&&!Array.isArray(
r))&&r!==null&&(e=n(e,s+"/check_suite/app","type",N.properties.check_suite.properties.app,r),o++),r&&typeof r=="object"&&!Array.isArray(r)&&(r.id===void 0&&(e=n(e,s+"/check_suite/app","required",N.properties.
check_suite.properties.app,r,{missingProperty:"id"}),o++),r.id!==void 0)){let c=r.id;typeof c=="number"&&!(c%1)&&!isNaN(c)&&isFinite(c)||(e=n(e,s+"/check_suite/app/id","type",N.properties.check_suite.
properties.app.properties.id,c),o++),typeof c=="number"&&isFinite(c)&&((c>9007199254740991||isNaN(c))&&(e=n(e,s+"/check_suite/app/id","maximum",N.properties.check_suite.properties.app.properties.id,c,
{comparison:"<=",limit:9007199254740991}),o++),(c<1||isNaN(c))&&(e=n(e,s+"/check_suite/app/id","minimum",N.properties.check_suite.properties.app.properties.id,c,{comparison:">=",limit:1}),o++))}}if(t.
pull_requests!==void 0){let r=t.pull_requests;if(!Array.isArray(r)&&r!==null&&(e=n(e,s+"/check_suite/pull_requests","type",N.properties.check_suite.properties.pull_requests,r),o++),Array.isArray(r)){const c=r.
length;for(let q=0;q<c;q++){let j=r[q];if(j&&typeof j=="object"&&!Array.isArray(j)){if(j.number===void 0&&(e=n(e,s+"/check_suite/pull_requests/"+q,"required",N.properties.check_suite.properties.pull_requests.
items,j,{missingProperty:"number"}),o++),j.number!==void 0){let y=j.number;typeof y=="number"&&!(y%1)&&!isNaN(y)&&isFinite(y)||(e=n(e,s+"/check_suite/pull_requests/"+q+"/number","type",N.properties.check_suite.
properties.pull_requests.items.properties.number,y),o++),typeof y=="number"&&isFinite(y)&&((y>9007199254740991||isNaN(y))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/number","maximum",N.properties.check_suite.
properties.pull_requests.items.properties.number,y,{comparison:"<=",limit:9007199254740991}),o++),(y<1||isNaN(y))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/number","minimum",N.properties.check_suite.
properties.pull_requests.items.properties.number,y,{comparison:">=",limit:1}),o++))}if(j.base!==void 0){let y=j.base;if(!(y&&typeof y=="object"&&!Array.isArray(y))&&y!==null&&(e=n(e,s+"/check_suite/pu\
ll_requests/"+q+"/base","type",N.properties.check_suite.properties.pull_requests.items.properties.base,y),o++),y&&typeof y=="object"&&!Array.isArray(y)){if(y.ref!==void 0){let w=y.ref;typeof w!="strin\
g"&&w!==null&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/ref","type",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,w),o++),typeof w=="string"&&(A(w)>1e3&&
(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/ref","maxLength",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,w,{limit:1e3}),o++),A(w)<1&&(e=n(e,s+"/check_sui\
te/pull_requests/"+q+"/base/ref","minLength",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.ref,w,{limit:1}),o++))}if(y.repo!==void 0){let w=y.repo;if(!(w&&typeof w==
"object"&&!Array.isArray(w))&&w!==null&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo","type",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo,w),o++),w&&
typeof w=="object"&&!Array.isArray(w)&&(w.id===void 0&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo","required",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.
repo,w,{missingProperty:"id"}),o++),w.id!==void 0)){let $=w.id;typeof $=="number"&&!($%1)&&!isNaN($)&&isFinite($)||(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/repo/id","type",N.properties.check_suite.
properties.pull_requests.items.properties.base.properties.repo.properties.id,$),o++),typeof $=="number"&&isFinite($)&&(($>9007199254740991||isNaN($))&&(e=n(e,s+"/check_suite/pull_requests/"+q+"/base/r\
epo/id","maximum",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,$,{comparison:"<=",limit:9007199254740991}),o++),($<1||isNaN($))&&(e=n(e,s+"/che\
ck_suite/pull_requests/"+q+"/base/repo/id","minimum",N.properties.check_suite.properties.pull_requests.items.properties.base.properties.repo.properties.id,$,{comparison:">=",limit:1}),o++))}}}}}else e=
n(e,s+"/check_suite/pull_requests/"+q,"type",N.properties.check_suite.properties.pull_requests.items,j),o++}}}}else e=n(e,s+"/check_suite","type",N.properties.check_suite,t),o++}}else e=n(e,s,"type",N,
d),o++;return ae.errors=e,o===0}function oe(d,s){if(d===null)return[s];if(d.surcharge=(d.surcharge??0)+Math.floor((s.instancePath?.length??0)/64),d.push(s)+d.surcharge>=25e4)throw d;return d}function n(d,s,W,X,Q,e={
[W]:X[W]}){return oe(d,{instancePath:s,keyword:W,params:e,parentSchema:X,data:Q})}function de(d,s){return s.reduce(oe,d)}})};
